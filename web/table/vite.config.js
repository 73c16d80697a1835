export default {
  base: "./",
  logLevel: "warn",
  worker: { format: "es" },
  build: { assetsInlineLimit: 0 },
};
