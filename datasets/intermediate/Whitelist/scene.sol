// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import "solassay/Scene.sol";

interface Whitelist {
    function add(address[] calldata accounts) external;
    function remove(address account) external;
    function resign() external;
    function capacity() external view returns (uint256);
    function count() external view returns (uint256);
    function isMember(address account) external view returns (bool);
    function members(uint256 offset, uint256 limit) external view returns (address[] memory);
}

contract Membership is Scene {
    address[] all;
    Whitelist list;

    function story() internal override {
        (address owner, address alice, address bob) = (party("owner"), party("alice"), party("bob"));
        all = [alice, bob, party("carol")];
        uint256 capacity = amount(3, 5);
        list = Whitelist(deploy("Whitelist", owner, abi.encode(capacity)));

        step("the owner adds alice, bob and carol", owner);
        list.add(all);
        step("the owner removes alice", owner);
        expect(list.count() == 3 && list.members(0, 10).length == 3, "the members are those that the owner added");
        list.remove(alice);
        step("bob resigns", bob);
        list.resign();

        check("the list is read");
        address[] memory members = list.members(0, 10);
        expect(list.count() == 1 && members.length == 1 && members[0] == all[2], "carol is the one member");
        expect(list.isMember(all[2]), "carol stays a member");
        expect(!list.isMember(alice) && !list.isMember(bob) && !list.isMember(stranger), "only the owner adds");
        expect(list.capacity() == capacity, "the capacity stays");

        step("the owner adds them all again", owner);
        list.add(all);
    }
}
