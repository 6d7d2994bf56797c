/**
 * What came with the page's script, and so need not be fetched. The server fills it in when it joins a page's
 * modules (server/packing/pack.py). Modules that are loaded one by one have nothing.
 * @type {{ messages: { [language: string]: { [area: string]: { [name: string]: string } } }, styles: string[] }}
 */
export const packed = { messages: {}, styles: [] };
