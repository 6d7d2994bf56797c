/** @type {(body: string) => Promise<object | null>} */
export const dailyAnswer = async () => null;
