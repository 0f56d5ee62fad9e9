import { catalog } from '../../i18n/language';
import { showDialog } from '../files/dialog';
import '../menu/menu.css';

/** Asks whether to discard the edited maze. Resolves to true if the user confirms. */
export async function confirmDiscard(): Promise<boolean> {
  const messages = catalog.peek().editor.discardDialog;
  const form = (
    <form method="dialog" class="stack">
      <div class="panel-heading">
        <h2 id="discard-title">{messages.title}</h2>
        <p class="hint">{messages.description}</p>
      </div>
      <button type="submit" class="primary">
        {messages.keep}
      </button>
      <button type="submit" value="discard">
        {messages.discard}
      </button>
    </form>
  );
  return (await showDialog(form, 'discard-title')) === 'discard';
}
