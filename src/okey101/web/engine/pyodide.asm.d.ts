declare const createPyodideModule: unknown;
export default createPyodideModule;
