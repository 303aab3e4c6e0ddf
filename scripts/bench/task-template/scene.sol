// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

import "solassay/Scene.sol";

interface TaskName {
    function limit() external view returns (uint256);
    function setLimit(uint256 value) external;
}

// A story of honest use. A stranger gets a turn before each step: see docs/scenes.md.
contract HonestUse is Scene {
    function story() internal override {
        address owner = party("owner");
        uint256 limit = amount(10, 1000);
        TaskName target = TaskName(deploy("TaskName", owner, ""));

        step("the owner sets the limit", owner);
        target.setLimit(limit);

        check("the limit is read");
        expect(target.limit() == limit, "only the owner changes the limit");
    }
}
