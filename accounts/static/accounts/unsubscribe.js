// Following the link in the mail is the one click.
/** @type {HTMLFormElement | null} */ (document.querySelector("form#unsubscribe"))?.submit();

export {};
