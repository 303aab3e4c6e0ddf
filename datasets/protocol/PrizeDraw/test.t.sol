// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./helpers/Test.sol";
import {PlainToken} from "./helpers/PlainToken.sol";

interface IPrizeDraw {
    function deposit(uint256 seat, uint256 amount) external;
    function withdraw(uint256 seat, uint256 amount) external;
    function draw(uint256 random, uint256 prize) external returns (uint256 seat);
    function ownerOf(uint256 seat) external view returns (address);
    function balanceOf(uint256 seat) external view returns (uint256);
    function weightOf(uint256 seat) external view returns (uint256);
    function pick(uint256 random) external view returns (uint256 seat);
}

contract PrizeDrawTest is Test {
    PlainToken token;
    IPrizeDraw pool;

    function setUp() public {
        token = new PlainToken(18);
        pool = IPrizeDraw(deploy("PrizeDraw", abi.encode(token, admin)));
        token.endow(admin, 1000, address(pool));
        token.endow(alice, 1000, address(pool));
        vm.prank(alice);
        pool.deposit(42, 600);
    }

    function testDepositAndWithdraw() public {
        vm.prank(alice);
        pool.withdraw(42, 100);
        require(pool.ownerOf(42) == alice, "owner");
        assertEq(pool.balanceOf(42), 500, "balance");
        assertEq(token.balanceOf(alice), 500, "tokens");
    }

    function testWeightIsBalanceTimesSeconds() public {
        skip(6 hours);
        vm.prank(alice);
        pool.withdraw(42, 400);
        skip(20 hours);
        assertEq(pool.weightOf(42), 600 * 6 hours + 200 * 18 hours, "weight");
    }

    function testTheOnlySaverWins() public {
        skip(1 days);
        uint256 random = uint256(keccak256("a random number"));
        assertEq(pool.pick(random), 42, "pick");
        vm.prank(admin);
        assertEq(pool.draw(random, 50), 42, "draw");
        assertEq(token.balanceOf(alice), 450, "tokens");
    }
}
