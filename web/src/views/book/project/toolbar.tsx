import type { JSX } from 'preact';
import { catalog } from '../../../i18n/language';
import { UNDO_ICON_PATHS } from '../../../shell/undo';
import { type CommandName, commands, getSelectedPage, runCommand } from './commands';
import type { ProjectSession } from './session';

/** These paths are not in shell/icons.tsx, which is part of the initial load. */
const ICON_PATHS: Record<CommandName, string> = {
  ...UNDO_ICON_PATHS,
  moveEarlier: 'M19 12H5M11 6l-6 6 6 6',
  moveLater: 'M5 12h14M13 6l6 6-6 6',
  regenerate: 'M19.5 12a7.5 7.5 0 1 1-2.5-5.6L19.5 9M19.5 4v5h-5',
  lock: 'M5.5 11h13v9h-13zM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11',
  duplicate: 'M9 8h11v12H9zM5 16V4h11',
  delete: 'M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13',
};

export function CommandIcon({ name }: { name: CommandName }): JSX.Element {
  return (
    <svg class="icon" data-command={name} viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICON_PATHS[name]} />
    </svg>
  );
}

/** The command buttons. They use `aria-disabled`, because a button that becomes `disabled` loses the focus. */
export function ProjectToolbar({ session }: { session: ProjectSession }): JSX.Element {
  return (
    <div class="project-commands">
      {(Object.keys(commands) as CommandName[]).map((name) => (
        <button
          key={name}
          type="button"
          aria-disabled={!commands[name].isEnabled(session)}
          aria-pressed={name === 'lock' ? Boolean(getSelectedPage(session).locked) : undefined}
          onClick={() => runCommand(session, name)}
        >
          <CommandIcon name={name} />
          {catalog.value.project.commands[name]}
        </button>
      ))}
    </div>
  );
}
