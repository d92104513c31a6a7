import { defineConfig } from "vitest/config";

// Node runs the source itself: Vite's module runner makes the rules several times slower.
const native = {
  experimental: { viteModuleRunner: false, nodeLoader: false },
  execArgv: ["--import", import.meta.resolve("./scripts/register.ts")],
};

export default defineConfig({
  test: {
    maxWorkers: "100%",
    projects: [
      {
        test: { ...native, name: "unit", include: ["src/**/*.test.ts"], isolate: false, testTimeout: 60_000 },
      },
      { test: { ...native, name: "balance", include: ["src/**/*.balance.ts"], testTimeout: 900_000 } },
    ],
  },
});
