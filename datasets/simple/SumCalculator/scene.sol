// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

import "solassay/Scene.sol";

interface SumCalculator {
    function add(uint256 a, uint256 b) external view returns (uint256);
    function sum(uint256[] calldata values) external view returns (uint256);
    function sumRange(uint256 first, uint256 last) external view returns (uint256);
}

contract Adding is Scene {
    function story() internal override {
        address user = party("user");
        SumCalculator calculator = SumCalculator(deploy("SumCalculator", party("deployer"), ""));
        uint256[] memory values = new uint256[](2);
        (values[0], values[1]) = (amount(1, 1000), amount(1000, 1e30));
        (uint256 a, uint256 b) = (values[0], values[1]);

        for (uint256 round = 0; round < 2; round++) {
            step("the user does some sums", user);
            expect(calculator.add(a, b) == a + b, "add is exact");
            expect(calculator.sum(values) == a + b, "sum is exact");
            expect(calculator.sumRange(a, b) == (a + b) * (b - a + 1) / 2, "sumRange is exact");
        }
    }
}
