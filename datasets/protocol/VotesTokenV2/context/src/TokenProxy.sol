// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

// Forwards every call that it does not know to the current implementation.
contract TokenProxy {
    struct Version {
        address code;
        uint64 since;
    }

    bytes32 private constant VERSION_SLOT = keccak256("token.proxy.version");
    address private immutable upgrader = msg.sender;

    constructor(address code, bytes memory setup) {
        install(code);
        (bool ok,) = code.delegatecall(setup);
        require(ok, "setup failed");
    }

    function upgradeTo(address code) external {
        require(msg.sender == upgrader, "not the upgrader");
        install(code);
    }

    // The number of the block in which the current implementation was installed.
    function upgradedAt() external view returns (uint256) {
        return current().since;
    }

    fallback() external {
        address code = current().code;
        assembly {
            calldatacopy(0, 0, calldatasize())
            let ok := delegatecall(gas(), code, 0, calldatasize(), 0, 0)
            returndatacopy(0, 0, returndatasize())
            if iszero(ok) { revert(0, returndatasize()) }
            return(0, returndatasize())
        }
    }

    function install(address code) private {
        require(code.code.length != 0, "no code");
        Version storage version = current();
        (version.code, version.since) = (code, uint64(block.number));
    }

    function current() private pure returns (Version storage version) {
        bytes32 slot = VERSION_SLOT;
        assembly { version.slot := slot }
    }
}
