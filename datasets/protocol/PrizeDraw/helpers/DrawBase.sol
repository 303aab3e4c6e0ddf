// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import "./Test.sol";
import {PlainToken} from "./PlainToken.sol";

interface IPrizeDraw {
    function deposit(uint256 seat, uint256 amount) external;
    function withdraw(uint256 seat, uint256 amount) external;
    function draw(uint256 random, uint256 prize) external returns (uint256 seat);
    function ownerOf(uint256 seat) external view returns (address);
    function balanceOf(uint256 seat) external view returns (uint256);
    function weightOf(uint256 seat) external view returns (uint256);
    function pick(uint256 random) external view returns (uint256 seat);
}

function randomAt(uint256 seed, uint256 index) pure returns (uint256) {
    return uint256(keccak256(abi.encode("random", seed, index)));
}

// Makes many calls in one transaction, and owns the seats that it fills.
contract Crowd {
    function fill(IPrizeDraw pool, uint256 first, uint256 step, uint256 count, uint256 amount) external {
        for (uint256 i; i < count; i++) pool.deposit((first + i * step) % 10_000, amount);
    }

    function drain(IPrizeDraw pool, uint256 first, uint256 step, uint256 count, uint256 amount) external {
        for (uint256 i; i < count; i++) pool.withdraw((first + i * step) % 10_000, amount);
    }

    function picks(IPrizeDraw pool, uint256 seed, uint256 count) external view returns (uint256[] memory seats) {
        seats = new uint256[](count);
        for (uint256 i; i < count; i++) seats[i] = pool.pick(randomAt(seed, i));
    }
}

abstract contract DrawBase is Test {
    uint256 internal constant DAY = 1 days;
    uint256 internal constant MAX = type(uint96).max;
    uint256 internal constant PURSE = 1 << 200;
    uint256 internal constant START = 1_800_012_345;

    PlainToken internal token;
    IPrizeDraw internal pool;
    Crowd internal crowd;

    function setUp() public virtual {
        vm.warp(START);
        token = new PlainToken(18);
        crowd = new Crowd();
        pool = open();
    }

    function open() internal returns (IPrizeDraw made) {
        made = IPrizeDraw(deploy("PrizeDraw", abi.encode(token, admin)));
        token.endow(admin, PURSE, address(made));
        token.endow(alice, PURSE, address(made));
        token.endow(bob, PURSE, address(made));
        token.endow(address(crowd), PURSE, address(made));
    }

    function at(uint256 period, uint256 second) internal {
        vm.warp(START + period * DAY + second);
    }

    function deposit(address who, uint256 seat, uint256 amount) internal {
        vm.prank(who);
        pool.deposit(seat, amount);
    }

    function withdraw(address who, uint256 seat, uint256 amount) internal {
        vm.prank(who);
        pool.withdraw(seat, amount);
    }

    function draw(uint256 random, uint256 prize) internal returns (uint256) {
        vm.prank(admin);
        return pool.draw(random, prize);
    }

    function refuse(address who, bytes memory data, string memory what) internal {
        vm.prank(who);
        (bool ok,) = address(pool).call(data);
        require(!ok, string.concat("accepted: ", what));
    }

    function assertSame(uint256[] memory found, uint256[] memory wanted, string memory what) internal pure {
        for (uint256 i; i < wanted.length; i++) assertEq(found[i], wanted[i], what);
    }

    function root(uint256 square) internal pure returns (uint256 x) {
        x = square;
        for (uint256 y = (square + 1) / 2; y < x; y = (square / y + y) / 2) x = y;
    }
}
