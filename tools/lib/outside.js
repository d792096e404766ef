// The test files that `npm run test:outside` runs, and `npm test` does not. Their time goes to programs that are not ours.
const FILES = {
  "native compilers and tracers": ["listings", "listings-traced", "check-programs", "check-setup", "check-mutants"],
  "a JDK": ["runtime-java", "java-file", "confinement-java", "my-program-elsewhere"],
  "every sample program, through Pyodide and Clang": ["verdicts", "findings", "runtime-clang-judge", "class-programs"],
  "both courses, with their programs": ["courses"],
  "axe, on every view in six settings": ["accessibility"],
  "npm, bundlers and Firefox": ["package", "bundlers", "firefox"],
};

export const OUTSIDE = new RegExp(`(^|[\\\\/])(${Object.values(FILES).flat().join("|")})\\.(test|spec)\\.js$`);
