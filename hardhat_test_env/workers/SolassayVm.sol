// SPDX-License-Identifier: GPL-3.0-only
pragma solidity >=0.6.2;

// Stands in for the cheatcodes that EDR lacks, that would reach the network, or that a reply could feign.
library SolassayVm {
    address private constant VM = 0x7109709ECfa91a80626fF3989D68f67F5b1DD12D;
    string private constant OFFLINE = "tests have no network";

    function deployCode(string memory name) internal returns (address) {
        return deploy(name, "", 0, false, 0);
    }

    function deployCode(string memory name, bytes memory args) internal returns (address) {
        return deploy(name, args, 0, false, 0);
    }

    function deployCode(string memory name, uint256 value) internal returns (address) {
        return deploy(name, "", value, false, 0);
    }

    function deployCode(string memory name, bytes32 salt) internal returns (address) {
        return deploy(name, "", 0, true, salt);
    }

    function deployCode(string memory name, bytes memory args, uint256 value) internal returns (address) {
        return deploy(name, args, value, false, 0);
    }

    function deployCode(string memory name, bytes memory args, bytes32 salt) internal returns (address) {
        return deploy(name, args, 0, true, salt);
    }

    function deployCode(string memory name, uint256 value, bytes32 salt) internal returns (address) {
        return deploy(name, "", value, true, salt);
    }

    function deployCode(string memory name, bytes memory args, uint256 value, bytes32 salt)
        internal
        returns (address)
    {
        return deploy(name, args, value, true, salt);
    }

    function skip(bool skipping) internal {
        skip(skipping, "");
    }

    // EDR takes any revert that reads like this one's for a skip, so a real one leaves a note.
    function skip(bool skipping, string memory reason) internal {
        if (!skipping) return;
        (bool done, bytes memory test) = VM.call(abi.encodeWithSignature("toString(bytes)", abi.encodePacked(msg.sig)));
        bytes memory note = abi.encodePacked("skipped ", abi.decode(test, (string)));
        (done,) = VM.call(abi.encodeWithSignature("setEnv(string,string)", note, "1"));
        if (done) (done,) = VM.call(abi.encodeWithSignature("skip(bool,string)", true, reason));
        if (!done) passOnRevert();
    }

    function createFork(string memory) internal pure returns (uint256) { revert(OFFLINE); }
    function createFork(string memory, uint256) internal pure returns (uint256) { revert(OFFLINE); }
    function createFork(string memory, bytes32) internal pure returns (uint256) { revert(OFFLINE); }
    function createSelectFork(string memory) internal pure returns (uint256) { revert(OFFLINE); }
    function createSelectFork(string memory, uint256) internal pure returns (uint256) { revert(OFFLINE); }
    function createSelectFork(string memory, bytes32) internal pure returns (uint256) { revert(OFFLINE); }
    function rpc(string memory, string memory) internal pure returns (bytes memory) { revert(OFFLINE); }
    function rpc(string memory, string memory, string memory) internal pure returns (bytes memory) { revert(OFFLINE); }

    function deploy(string memory name, bytes memory args, uint256 value, bool salted, bytes32 salt)
        private
        returns (address made)
    {
        (bool found, bytes memory code) = VM.staticcall(abi.encodeWithSignature("getCode(string)", name));
        if (!found) passOnRevert();
        code = abi.encodePacked(abi.decode(code, (bytes)), args);
        /// @solidity memory-safe-assembly
        assembly {
            switch salted
            case 0 { made := create(value, add(code, 32), mload(code)) }
            default { made := create2(value, add(code, 32), mload(code), salt) }
        }
        if (made == address(0)) passOnRevert();
    }

    function passOnRevert() private pure {
        /// @solidity memory-safe-assembly
        assembly {
            let free := mload(64)
            returndatacopy(free, 0, returndatasize())
            revert(free, returndatasize())
        }
    }
}
