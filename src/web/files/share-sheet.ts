/** Opens the system's share sheet. False if there is none, or the browser refuses to open it. */
export async function share(data: ShareData): Promise<boolean> {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    // The user may well close it without sending.
    return error instanceof DOMException && error.name === 'AbortError';
  }
}
