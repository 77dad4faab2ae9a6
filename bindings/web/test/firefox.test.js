// The playground's tests again, in Firefox.
process.env.GRIDWEND_BROWSER = "firefox";
await import("./playground.test.js");
