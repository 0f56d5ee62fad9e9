import { type JSX, render } from 'preact';
import './files.css';

/**
 * Shows `form`, which has `method="dialog"`, in a modal dialog that is labelled by the element `titleId`. Resolves to
 * the `value` of the button that closed it, or to an empty string for Escape, Back or Forward.
 */
export function showDialog(form: JSX.Element, titleId: string): Promise<string> {
  document.querySelector('dialog')?.close();
  const dialog = document.body.appendChild(
    Object.assign(document.createElement('dialog'), { className: 'file-action-dialog' }),
  );
  dialog.setAttribute('aria-labelledby', titleId);
  render(form, dialog);
  dialog.showModal();
  const closeDialog = (): void => dialog.close();
  addEventListener('popstate', closeDialog);
  return new Promise((resolve) => {
    dialog.onclose = () => {
      removeEventListener('popstate', closeDialog);
      render(null, dialog);
      dialog.remove();
      resolve(dialog.returnValue);
    };
  });
}
