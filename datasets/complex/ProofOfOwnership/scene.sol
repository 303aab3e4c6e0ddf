// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import "solassay/Scene.sol";

interface ProofOfOwnership {
    function register(bytes32 hash) external;
    function offer(bytes32 hash, address to) external;
    function accept(bytes32 hash) external;
    function renounce(bytes32 hash) external;
    function ownerOf(bytes32 hash) external view returns (address);
    function offeredTo(bytes32 hash) external view returns (address);
    function registeredAt(bytes32 hash) external view returns (uint256);
    function ownerAt(bytes32 hash, uint256 blockNumber) external view returns (address);
    function documentsOf(address owner) external view returns (bytes32[] memory);
}

contract Registering is Scene {
    function story() internal override {
        (address alice, address bob) = (party("alice"), party("bob"));
        ProofOfOwnership registry = ProofOfOwnership(deploy("ProofOfOwnership", party("deployer"), ""));

        // A hash is first come, first served, so the stranger learns each only once it is taken.
        step("alice registers a deed and a draft", alice);
        (bytes32 deed, bytes32 draft, uint256 registered) = (word(), word(), known(block.number));
        registry.register(deed);
        registry.register(draft);
        step("alice offers the deed to bob", alice);
        expect(registry.offeredTo(deed) == address(0), "only the owner makes offers");
        registry.offer(deed, bob);
        step("bob accepts it", bob);
        registry.accept(deed);
        uint256 accepted = block.number;
        step("alice renounces the draft", alice);
        registry.renounce(draft);

        check("the registry is read");
        expect(registry.ownerOf(deed) == bob && registry.offeredTo(deed) == address(0), "the deed stays bob's");
        expect(registry.ownerOf(draft) == address(0), "a renounced document has no owner, for ever");
        expect(registry.registeredAt(deed) == registered, "the block of registration stays");
        expect(registry.ownerAt(deed, registered - 1) == address(0), "nobody owned the deed before alice");
        expect(registry.ownerAt(deed, registered) == alice, "history shows alice");
        expect(registry.ownerAt(deed, accepted) == bob, "history shows bob");
        bytes32[] memory his = registry.documentsOf(bob);
        expect(his.length == 1 && his[0] == deed && registry.documentsOf(alice).length == 0, "the lists are right");
    }
}
