import jsQR from 'jsqr';

/** Reads the QR code on show, from a screenshot. */
export async function qrTextIn(page) {
  const png = (await page.locator('.qr').screenshot()).toString('base64');
  const { data, width, height } = await page.evaluate(async (png) => {
    const image = await createImageBitmap(
      new Blob([Uint8Array.from(atob(png), (char) => char.charCodeAt(0))]),
    );
    const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
    context.drawImage(image, 0, 0);
    const { data, width, height } = context.getImageData(0, 0, image.width, image.height);
    return { data: new Uint8Array(data.buffer), width, height };
  }, png);
  return jsQR(Uint8ClampedArray.from(data), width, height).data;
}
