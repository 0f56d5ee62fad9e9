import { drawSeed, type Maze } from 'mazewright';
import englishMessages from '../locales/en/common';
import { isFlagSet, type OptionTexts, readDisplayOptions, readMode, readOptionTexts, readSize } from './attributes';
import { type Controls, type ControlsOptions, createControls } from './controls';
import { createElement } from './dom';
import { formatAttributeError } from './error-message';
import type { FeatureLoader } from './features';
import { createLabelGetter, findLanguage, getCaptionValues } from './labels';
import { loadFullScene } from './load-full-scene';
import { MazeImage } from './maze-image';
import { createPlainScene } from './plain-scene';
import type { Scene, SceneRequest } from './scene';
import { STYLE_SHEET_TEXT } from './style-sheet';
import type { MazeGeneratorElement } from './types';

const TAG_NAME = 'maze-generator';
const PRINT_EVENT_TYPES = ['beforeprint', 'afterprint'];

const hasControls = (element: Element): boolean => isFlagSet(element.getAttribute('controls') ?? undefined);

/** Registers `<maze-generator>`. It does nothing on a server, or if the element is already registered. */
export function defineMazeGenerator(loader: FeatureLoader): void {
  if (!globalThis.customElements || customElements.get(TAG_NAME)) return;
  // Unlike a <style> element, a constructed style sheet needs no exception in a Content-Security-Policy.
  const styleSheet = new CSSStyleSheet();
  styleSheet.replaceSync(STYLE_SHEET_TEXT);

  class MazeGenerator extends HTMLElement implements MazeGeneratorElement {
    readonly #imageContainer = createElement('div', { part: 'image' });
    readonly #panel = createElement('div', { part: 'panel' });
    readonly #error = createElement('p', { part: 'error', role: 'alert', lang: 'en', dir: 'ltr', hidden: '' });
    readonly #frame = createElement('div', { class: 'frame loading' }, this.#imageContainer, this.#error, this.#panel);
    readonly #mutationObserver = new MutationObserver(() => this.#update());
    readonly #intersectionObserver = new IntersectionObserver((entries) =>
      this.#setVisible(entries[entries.length - 1].isIntersecting),
    );
    readonly #onPrintEvent = ({ type }: Event): void => {
      this.#isPrinting = type === 'beforeprint';
      this.#update(this.#isPrinting);
    };
    /** The seed if no attribute or control sets one. It is fixed, so that other changes keep the maze. */
    readonly #defaultSeed = drawSeed();
    /** The options that the controls have changed. They replace the attributes until one of those changes. */
    #controlOptions: OptionTexts = {};
    #assignedMaze?: Maze;
    #isVisible = false;
    #isPrinting = false;
    #controls?: Controls;
    /** The latest scene. It is ahead of `#image` while that is being drawn. */
    #scene?: Scene;
    #image?: MazeImage;
    /** The inputs of the previous update, as JSON, to skip the work whose input is unchanged. */
    #keys: Partial<Record<'attributes' | 'scene' | 'controls' | 'render', string>> = {};
    #renderController?: AbortController;
    #onVisibilityChange?: (isVisible: boolean) => void;

    constructor() {
      super();
      const shadowRoot = this.attachShadow({ mode: 'open' });
      shadowRoot.adoptedStyleSheets = [styleSheet];
      shadowRoot.append(createElement('div', { class: 'container' }, this.#frame));
      // An assignment before the element was registered created an own property, which hides the accessor.
      this.#assignedMaze = Object.getOwnPropertyDescriptor(this, 'maze')?.value;
      Reflect.deleteProperty(this, 'maze');
    }

    get maze(): Maze | undefined {
      // Off screen, nothing is generated until it is requested.
      if (this.isConnected) this.#update(true);
      return this.#scene?.maze;
    }

    set maze(maze: Maze | undefined) {
      this.#assignedMaze = maze;
      // A two-way binding assigns the maze of each `maze-change` event, which must not fire another one.
      if (maze && maze === this.#scene?.maze) return;
      this.#keys.scene = this.#keys.render = undefined;
      this.#update();
    }

    connectedCallback(): void {
      this.#mutationObserver.observe(this, { attributes: true });
      this.#mutationObserver.observe(this.ownerDocument, { attributeFilter: ['lang'], subtree: true });
      this.#intersectionObserver.observe(this);
      for (const type of PRINT_EVENT_TYPES) addEventListener(type, this.#onPrintEvent);
      this.#update();
    }

    disconnectedCallback(): void {
      this.#mutationObserver.disconnect();
      this.#intersectionObserver.disconnect();
      for (const type of PRINT_EVENT_TYPES) removeEventListener(type, this.#onPrintEvent);
      this.#setVisible(false);
      if (this.#scene) return;
      // Stop a worker that is still generating. The next update starts again.
      this.#renderController?.abort();
      this.#keys.render = undefined;
    }

    #setVisible(isVisible: boolean): void {
      if (isVisible === this.#isVisible) return;
      this.#isVisible = isVisible;
      this.#onVisibilityChange?.(isVisible);
      this.#update();
    }

    /** Reserves the element's space, and renders it if it is on screen (or `isForced`) and its inputs have changed. */
    #update(isForced = false): void {
      const attributeOptions = readOptionTexts(this);
      const attributesKey = JSON.stringify(attributeOptions);
      if (attributesKey !== this.#keys.attributes) this.#controlOptions = {};
      this.#keys.attributes = attributesKey;

      const mode = readMode(this);
      const { width, height } = readSize(attributeOptions);
      this.#frame.style.setProperty('--aspect', `${(height + 2) / (width + 2)}`);
      for (const name of ['play', 'animate']) this.#frame.classList.toggle(name, name === mode);
      this.#frame.classList.toggle('has-controls', hasControls(this));
      if (!this.#isVisible && !isForced) return;

      const displayAttributes = [...this.attributes].filter(({ name }) =>
        /^label-|^(mode|controls|background|icons|mask-text|illustration|photo)$|-color$/.test(name),
      );
      const controlsKey = JSON.stringify([
        attributesKey,
        findLanguage(this),
        displayAttributes.map(({ name, value }) => [name, value]),
      ]);
      const renderKey = controlsKey + JSON.stringify(Object.entries(this.#controlOptions));
      if (renderKey === this.#keys.render) return;
      this.#keys.render = renderKey;
      this.#renderController?.abort();
      this.#renderController = new AbortController();
      this.#onVisibilityChange = undefined;
      const { signal } = this.#renderController;
      this.#render(attributeOptions, controlsKey, signal).catch((error) => signal.aborted || this.#showError(error));
    }

    async #render(attributeOptions: OptionTexts, controlsKey: string, signal: AbortSignal): Promise<void> {
      const colors = readDisplayOptions(this);
      const [mode, language] = [readMode(this), findLanguage(this)];
      const options = { ...attributeOptions, ...this.#controlOptions };
      options.seed ??= this.#defaultSeed;
      if (mode === 'play' && !isFlagSet(options.endpoints)) options.endpoints = '';
      const request: SceneRequest = { options, isRecorded: mode === 'animate', maze: this.#assignedMaze };
      const sceneKey = JSON.stringify([options, request.isRecorded]);
      // A plain scene is created synchronously, so that the `maze` property has it at once.
      if (sceneKey !== this.#keys.scene) this.#scene = createPlainScene(request);
      this.#keys.scene = sceneKey;
      const [scene, catalog, modeModule] = await Promise.all([
        this.#scene ?? loadFullScene(loader, request, signal),
        language !== 'en' || mode !== 'view' ? loader.loadFeature(language) : undefined,
        mode === 'view' ? undefined : loader.loadFeature(mode),
      ]);
      signal.throwIfAborted();
      this.#scene = scene;
      if (options.floorColor) colors.floor = scene.renderOptions.floorColor;
      const image = new MazeImage(scene, colors);
      await image.drawScene(signal, this.#isPrinting);
      signal.throwIfAborted();

      const messages = catalog?.default.common ?? englishMessages;
      const getLabel = createLabelGetter(this, language);
      const focusedPart = this.shadowRoot?.activeElement?.getAttribute('part');
      if (controlsKey !== this.#keys.controls) this.#replaceControls({ attributeOptions, mode, messages, getLabel });
      this.#keys.controls = controlsKey;
      this.#controls?.showScene(scene);
      image.svg.setAttribute(
        'aria-label',
        getLabel('caption', messages.caption, getCaptionValues(scene.maze, messages)),
      );
      const isNewMaze = scene !== this.#image?.scene;
      this.#showImage(image);

      if (modeModule && catalog) {
        this.#onVisibilityChange = modeModule.startMode({
          image,
          imageContainer: this.#imageContainer,
          panel: this.#panel,
          messages: catalog.default,
          getLabel,
          signal,
          dispatchSolved: (moves, optimalMoves) => this.#emit('maze-solved', { maze: scene.maze, moves, optimalMoves }),
        });
        this.#onVisibilityChange?.(this.#isVisible);
      }
      // Return the focus to the replacement of the element that had it.
      if (focusedPart)
        this.#frame.querySelector<HTMLElement>(`[part="${focusedPart}"]`)?.focus({ preventScroll: true });
      if (isNewMaze) this.#emit('maze-change', { maze: scene.maze });
    }

    #replaceControls(options: Omit<ControlsOptions, 'onChange' | 'onDownload'>): void {
      this.#controls?.element.remove();
      this.#controls = undefined;
      if (!hasControls(this)) return;
      this.#controls = createControls({
        ...options,
        onChange: (changes) => this.#changeOptions(changes),
        onDownload: () => this.#image?.downloadFile(),
      });
      this.#frame.append(this.#controls.element);
    }

    #changeOptions(changes: OptionTexts): void {
      if (changes.seed ?? changes.size) this.#assignedMaze = undefined;
      this.#controlOptions = { ...this.#controlOptions, ...changes };
      this.#update();
    }

    /** Replaces the image, and removes the controls and attributes of the previous mode. */
    #showImage(image: MazeImage | undefined): void {
      this.#image = image;
      this.#imageContainer.replaceChildren(image?.svg ?? '');
      for (const name of ['tabindex', 'role', 'aria-label']) this.#imageContainer.removeAttribute(name);
      this.#panel.replaceChildren();
      this.#error.hidden = Boolean(image);
      this.#frame.classList.remove('loading');
    }

    #showError(error: unknown): void {
      this.#error.textContent = `<${TAG_NAME}>: ${formatAttributeError(error)}`;
      this.#scene = this.#keys.scene = undefined;
      this.#showImage(undefined);
    }

    #emit<Name extends 'maze-change' | 'maze-solved'>(
      name: Name,
      detail: GlobalEventHandlersEventMap[Name]['detail'],
    ): void {
      this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true, composed: true }));
    }
  }

  customElements.define(TAG_NAME, MazeGenerator);
}
