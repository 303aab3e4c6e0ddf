// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

interface Cheats {
    function addr(uint256 key) external pure returns (address);
    function chainId(uint256 id) external;
    function deal(address account, uint256 balance) external;
    function etch(address account, bytes calldata code) external;
    function expectEmit(address emitter) external;
    function expectRevert() external;
    function getCode(string calldata name) external view returns (bytes memory);
    function load(address account, bytes32 slot) external view returns (bytes32);
    function prank(address sender) external;
    function revertToState(uint256 snapshot) external returns (bool);
    function roll(uint256 number) external;
    function sign(uint256 key, bytes32 digest) external pure returns (uint8 v, bytes32 r, bytes32 s);
    function snapshotState() external returns (uint256);
    function startPrank(address sender) external;
    function stopPrank() external;
    function toString(uint256 value) external pure returns (string memory);
    function warp(uint256 time) external;
}

// Tests deploy the reply by name and do not import it, so they are compiled once for all samples.
abstract contract Test {
    Cheats internal constant vm = Cheats(0x7109709ECfa91a80626fF3989D68f67F5b1DD12D);
    address internal constant admin = address(0xAD3141);
    address internal constant alice = address(0xA11CE0);
    address internal constant bob = address(0xB0B000);
    address internal constant carol = address(0xCA2010);
    address internal constant mallory = address(0xBAD000);

    uint256 private luck;

    function deploy(string memory name, bytes memory args) internal returns (address made) {
        made = tryDeploy(name, args);
        require(made != address(0), "the constructor reverts");
    }

    // Zero if the constructor reverts.
    function tryDeploy(string memory name, bytes memory args) internal returns (address made) {
        bytes memory code = bytes.concat(vm.getCode(string.concat("src/", name, ".sol:", name)), args);
        assembly { made := create(0, add(code, 32), mload(code)) }
    }

    function skip(uint256 duration) internal {
        vm.warp(block.timestamp + duration);
        vm.roll(block.number + 1 + duration / 12);
    }

    // With isolate, the call is a transaction: storage is cold, and the cost counts the 21,000 and the calldata.
    function gasOf(address who, address target, bytes memory data) internal returns (uint256 used) {
        vm.prank(who);
        used = gasleft();
        (bool ok,) = target.call(data);
        used -= gasleft();
        require(ok, "the measured call reverts");
    }

    // ---- Seeded values, the same in every run

    function reseed(uint256 seed) internal {
        luck = seed;
    }

    function between(uint256 least, uint256 most) internal returns (uint256) {
        luck = uint256(keccak256(abi.encode(luck)));
        return most - least == type(uint256).max ? luck : least + luck % (most - least + 1);
    }

    // Small values are as likely as large ones.
    function anyScale(uint256 least, uint256 most) internal returns (uint256) {
        uint256 bits;
        for (uint256 span = most - least; span > 1; span >>= 1) bits++;
        return between(least, least + ((most - least) >> between(0, bits)));
    }

    // ---- Assertions

    function assertEq(uint256 found, uint256 wanted, string memory what) internal pure {
        if (found != wanted) mismatch(what, found, "", wanted);
    }

    function assertGe(uint256 found, uint256 least, string memory what) internal pure {
        if (found < least) mismatch(what, found, "at least ", least);
    }

    function assertLe(uint256 found, uint256 most, string memory what) internal pure {
        if (found > most) mismatch(what, found, "at most ", most);
    }

    function assertNear(uint256 found, uint256 wanted, uint256 below, uint256 above, string memory what) internal pure {
        if (found < wanted && wanted - found > below) mismatch(what, found, "at least ", wanted - below);
        if (found > wanted && found - wanted > above) mismatch(what, found, "at most ", wanted + above);
    }

    function mismatch(string memory what, uint256 found, string memory bound, uint256 wanted) private pure {
        revert(string.concat(what, ": ", vm.toString(found), ", but must be ", bound, vm.toString(wanted)));
    }
}
