import vue from "@vitejs/plugin-vue";

const isCustomElement = (tag) => tag.startsWith("runvitals-");

export default { base: "./", publicDir: "../data", plugins: [vue({ template: { compilerOptions: { isCustomElement } } })] };
