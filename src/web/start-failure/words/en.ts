/** `browsers` is a list such as "Safari 16.4, Chrome 120". */
export const en = (browsers: string) => ({
  title: 'Pocket 1500 could not start',
  unreachable: 'A part of the page could not be fetched. Check the connection, and load the page again.',
  oldBrowser: `This browser is too old. Update it, or use another. These work, as do all newer ones: ${browsers}.`,
  fault: `Load the page again. If that does not help, update the browser, or use another. These work, as do all newer ones: ${browsers}.`,
  reload: 'Load again',
});
