// Hardhat's artifacts, served from compilations in memory.
const { HardhatError } = require("hardhat/internal/core/errors");
const { ERRORS } = require("hardhat/internal/core/errors-list");
const { getArtifactFromContractOutput } = require("hardhat/internal/artifacts");

/** @typedef {import("hardhat/types").Artifact} Artifact */

const bare = (/** @type {string} */ name) => name.slice(name.lastIndexOf(":") + 1);

/** Hardhat names a package's file as it is imported. */
const asImported = (/** @type {string} */ file) => file.replace(/^(.*\/)?node_modules\//, "");

/**
 * @param {string} file
 * @param {string} name
 * @param {any} contract
 * @returns {Artifact}
 */
function artifactOf(file, name, contract) {
  const artifact = getArtifactFromContractOutput(asImported(file), name, contract);
  const links = Object.entries(artifact.linkReferences);
  artifact.linkReferences = Object.fromEntries(links.map(([from, to]) => [asImported(from), to]));
  return artifact;
}

/**
 * @param {any[]} compilations the reply's first; where two define a name, the later one wins
 * @param {{ place?: string, meant?: string[] }} project as sol-test's mocha.h describes it
 * @returns {Partial<import("hardhat/types").Artifacts>}
 */
function artifactsOf(compilations, { place, meant = [] }) {
  /** @type {Map<string, Artifact | undefined>} */
  const byName = new Map();
  /** @type {Map<string, Artifact>} */
  const byFullName = new Map();
  for (const { output, libraries } of compilations) {
    for (const [file, contracts] of Object.entries(output.contracts ?? {})) {
      for (const [name, contract] of Object.entries(contracts)) {
        const fullName = `${asImported(file)}:${name}`;
        if (file === place && byFullName.has(fullName)) continue; // the one that was graded
        const artifact = artifactOf(file, name, contract);
        byFullName.set(fullName, artifact);
        if (!(libraries.includes(file) && byName.has(name))) byName.set(name, artifact);
      }
    }
  }
  for (const name of meant) byName.set(bare(name), byFullName.get(asImported(name)));

  // Outside a project a test cannot know which file a model's contract is in: only its name counts.
  const find = (/** @type {string} */ name) =>
    (place && byFullName.get(name)) || byName.get(bare(name));
  const readArtifactSync = (/** @type {string} */ name) => {
    const artifact = find(name);
    if (artifact) return artifact;
    throw new HardhatError(ERRORS.ARTIFACTS.NOT_FOUND, { contractName: name, suggestion: "" });
  };
  return {
    readArtifactSync,
    readArtifact: async (name) => readArtifactSync(name),
    artifactExists: async (name) => Boolean(find(name)),
    getAllFullyQualifiedNames: async () =>
      [...(place ? byFullName : byName).values()].flatMap((artifact) =>
        artifact ? `${artifact.sourceName}:${artifact.contractName}` : [],
      ),
  };
}

/**
 * Hardhat refuses to link a library that a contract does not call, but a reply is free to do
 * without one that the original used.
 * @param {any} hre
 */
function forgiveUnusedLibraries(hre) {
  for (const method of ["getContractFactory", "deployContract"]) {
    const stock = hre.ethers[method];
    hre.ethers[method] = async (/** @type {any} */ name, /** @type {any[]} */ ...rest) => {
      const options = rest.at(-1);
      if (typeof name !== "string" || !options?.libraries) return stock(name, ...rest);
      const { linkReferences } = await hre.artifacts.readArtifact(name);
      const used = Object.values(linkReferences).flatMap(Object.keys);
      const links = Object.entries(options.libraries).filter(([key]) => used.includes(bare(key)));
      return stock(name, ...rest.slice(0, -1), {
        ...options,
        libraries: Object.fromEntries(links),
      });
    };
  }
}

module.exports = { artifactsOf, forgiveUnusedLibraries };
