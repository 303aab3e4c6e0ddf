// Hardhat's artifacts, served from compilations in memory.
const { HardhatError } = require("hardhat/internal/core/errors");
const { ERRORS } = require("hardhat/internal/core/errors-list");
const { getArtifactFromContractOutput } = require("hardhat/internal/artifacts");

/**
 * @param {any[]} compilations where two define a name, the later one wins
 * @returns {Partial<import("hardhat/types").Artifacts>}
 */
function artifactsOf(compilations) {
  /** @type {Map<string, import("hardhat/types").Artifact>} */
  const byName = new Map();
  for (const { output, libraries } of compilations) {
    for (const [file, contracts] of Object.entries(output.contracts ?? {})) {
      for (const [name, contract] of Object.entries(contracts)) {
        if (libraries.includes(file) && byName.has(name)) continue;
        byName.set(name, getArtifactFromContractOutput(file, name, contract));
      }
    }
  }
  // A test cannot know which file a model's contract is in, so only the contract's name counts.
  const bare = (/** @type {string} */ name) => name.slice(name.lastIndexOf(":") + 1);
  const readArtifactSync = (/** @type {string} */ name) => {
    const artifact = byName.get(bare(name));
    if (artifact) return artifact;
    throw new HardhatError(ERRORS.ARTIFACTS.NOT_FOUND, { contractName: name, suggestion: "" });
  };
  return {
    readArtifactSync,
    readArtifact: async (name) => readArtifactSync(name),
    artifactExists: async (name) => byName.has(bare(name)),
    getAllFullyQualifiedNames: async () =>
      [...byName.values()].map((artifact) => `${artifact.sourceName}:${artifact.contractName}`),
  };
}

module.exports = { artifactsOf };
