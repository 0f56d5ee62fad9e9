// Sample values for each CLI option, in command-line syntax. An underscore represents a space inside a value.

const splitSamples = (text: string) => text.trim().split(/\s*[|\n]\s*/);

export const MAZE_OPTIONS = splitSamples(`
  --grid=hex | --grid=triangle | --grid=circle | --grid=octagon | --grid=organic
  --algorithm=eller | --algorithm=backtracker | --algorithm=origin-shift | --algorithm=puzzle
  --join-odds=0.9 | --down-odds=0.9 | --pick=oldest | --decoy-bias=goal
  --mask=heart | --mask-text=I | --mask-text=🍎 | --invert | --reveal=disc
  --illustration=🐸 | --photo=web/src/features/artwork/eileen-collins.jpg
  --wrap=x | --wrap=both | --floors=2 | --stairs=1 | --weave=0.7 | --unicursal
  --braid=0.6 | --percolation=0.2 | --rooms=2 | --keys=2 | --prune=0.3
  --difficulty=expert | --min-length=30 | --max-length=45 | --spell=CAT | --count-by=3 | --labels=Mon,Tue
  --math=addition | --count-from=40 | --count-to=30 | --decoy-labels=Sun | --min-number=4 | --max-number=9
  --times-table=7
  --endpoints=center | --start=3,4 | --finish=4,3 | --solution
`);

export const OUTPUT_OPTIONS = splitSamples(`
  --style=rounded | --style=tubes | --closed | --passage=15 | --wall=7 | --margin=5 | --heat | --black-and-white
  --wall-color=navy | --floor-color=pink | --background=ivory | --solution-color=teal | --start-color=olive
  --finish-color=purple | --icons=🐭,🧀 | --title=Lost | --paper=letter | --caption=Use_a_pencil | --name-line
  --lang=de | --outline | --parts | --kerf=0.1 | --wall-height=4 | --base-height=5 | --goal=hole | --tile-size=8
  --tileset=terrain | --outside=empty | --scenarios=2 | --solver=astar | --seconds=0.6 | --overall-size=90
`);

export const BATCH_OPTIONS = splitSamples(
  '--min-size=9 --max-size=10 | --tiles | --unique | --split=1,1 | --shard=1/2 | --prompt-style=walls | --unsolvable=0.5 | --trace=astar',
);

export const BOOK_OPTIONS = splitSamples(`
  --age=5 | --age=adult | --age=6-9 | --large-print
  --theme=food | --title=Lost | --subtitle=Again | --author=Ann | --copyright=Mine | --lang=de
  --min-size=7 | --max-size=16 | --size=14 | --grids=hex,circle | --shapes=heart,🐢 | --style=tubes | --floor-color=pink
  --closed | --paper=6x9in | --passage=14mm | --wall=2mm | --margin=1in | --per-page=2 | --answers-per-page=1
  --name-line | --belongs-to | --blank-backs | --print-on-demand | --stock=cream | --cover-color=red | --blurb=Fun
  --artwork=silhouette
`);

/** Returns the flag without its value: `--floor-color` for `--floor-color=pink`. */
export const getFlagName = (option: string) => option.split('=')[0];

export const toCliArguments = (options: string[]) =>
  options.flatMap((option) => option.split(' ')).map((arg) => arg.replaceAll('_', ' '));
