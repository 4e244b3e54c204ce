export default { base: "./", publicDir: "../data" };
