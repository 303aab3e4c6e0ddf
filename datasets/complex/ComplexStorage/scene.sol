// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import "solassay/Scene.sol";

interface ComplexStorage {
    function create(string calldata name, uint256 value) external;
    function update(uint256 id, string calldata name, uint256 value) external;
    function addTag(uint256 id, bytes32 tag) external;
    function removeTag(uint256 id, bytes32 tag) external;
    function remove(uint256 id) external;
    function get(uint256 id) external view returns (address, string memory, uint256, uint256);
    function tagsOf(uint256 id) external view returns (bytes32[] memory);
    function idOf(string calldata name) external view returns (uint256);
    function count() external view returns (uint256);
    function countOf(address owner) external view returns (uint256);
}

contract KeepingRecords is Scene {
    ComplexStorage store;

    function story() internal override {
        (address alice, address bob) = (party("alice"), party("bob"));
        (uint256 value, bytes32 tag) = (amount(10, 1e20), word());
        store = ComplexStorage(deploy("ComplexStorage", party("deployer"), ""));

        // Names are first come, first served, so the stranger learns each only once it is taken.
        step("alice creates a record, and tags it", alice);
        (uint256 hers, string memory herName) = create(value);
        store.addTag(hers, tag);
        step("bob creates a record", bob);
        (uint256 his, string memory hisName) = create(value + 1);

        step("alice updates hers", alice);
        expectRecord(hers, alice, herName, value, 1);
        store.update(hers, herName, value + 2);
        step("bob removes his", bob);
        expectRecord(his, bob, hisName, value + 1, 1);
        expect(store.tagsOf(his).length == 0, "only the owner adds tags");
        store.remove(his);

        step("alice removes her tag", alice);
        expectRecord(hers, alice, herName, value + 2, 2);
        expect(store.tagsOf(hers).length == 1, "alice's record has her one tag");
        expect(store.countOf(bob) == 0 && store.idOf(hisName) != his, "a removed record stays removed");
        store.removeTag(hers, tag);
    }

    function create(uint256 value) private returns (uint256, string memory name) {
        bytes8 letters = bytes8(uint64(pick(2 ** 64)) & 0x0f0f0f0f0f0f0f0f) | "````````";
        name = knownText(string(abi.encodePacked("note ", letters)));
        store.create(name, value);
        return (known(store.idOf(name)), name);
    }

    function expectRecord(uint256 id, address owner, string memory name, uint256 value, uint256 version) private {
        (address owner_, string memory name_, uint256 value_, uint256 version_) = store.get(id);
        expect(owner_ == owner && store.countOf(owner) == 1 && store.count() > 0, "a record stays its owner's");
        expect(same(name_, name) && store.idOf(name) == id, "a record keeps its name");
        expect(value_ == value && version_ == version, "only the owner updates a record");
    }
}
