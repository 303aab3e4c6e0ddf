// SPDX-License-Identifier: GPL-3.0-only
pragma solidity >=0.6.2;

interface Cheatcodes {
    function etch(address target, bytes calldata code) external;
    function getCode(string calldata name) external returns (bytes memory);
    function setEnv(string calldata name, string calldata value) external;
    function toString(bytes calldata value) external returns (string memory);
}

// A note in the worker's environment outlives a revert, a rejected input and a static call.
abstract contract Notes {
    address internal constant VM = 0x7109709ECfa91a80626fF3989D68f67F5b1DD12D;

    function note(bytes4 selector) internal view {
        (, bytes memory name) = VM.staticcall(
            abi.encodeWithSelector(Cheatcodes.toString.selector, abi.encodePacked(selector))
        );
        (bool noted,) = VM.staticcall(
            abi.encodeWithSelector(Cheatcodes.setEnv.selector, abi.decode(name, (string)), "1")
        );
        require(noted);
    }
}

// Takes the calls that guarded code aims at the cheatcodes, and notes those that are well formed.
contract Trap is Notes {
    receive() external payable {}

    fallback() external payable {
        if (msg.data.length % 32 == 4) note(msg.sig);
        revert();
    }
}

// EDR gives a suite no arguments, so they follow its creation code, and then their length.
abstract contract Given {
    bytes internal given;

    constructor() internal {
        bytes memory all;
        assembly {
            codecopy(0, sub(codesize(), 32), 32)
            let length := mload(0)
            all := mload(64)
            mstore(64, add(all, add(length, 64)))
            mstore(all, length)
            codecopy(add(all, 32), sub(codesize(), add(length, 32)), length)
        }
        given = all;
    }
}

// Notes which of the selectors given are those of cheatcodes, so that we keep no list of them.
contract Probe is Notes, Given {
    function test() external view {
        bytes memory all = given;
        for (uint256 at = 0; at < all.length; at += 4) {
            bytes4 selector;
            assembly {
                selector := mload(add(add(all, 32), at))
            }
            (, bytes memory answer) = VM.staticcall(abi.encodePacked(selector));
            bytes17 start;
            assembly {
                start := mload(add(answer, 100))
            }
            if (answer.length < 100 || start != "unknown cheatcode") note(selector);
        }
    }
}

// EDR keeps no trace of a suite's constructor. This runs that of the suite given, as a test, and at
// the suite's own address.
contract Rehearsal is Notes, Given {
    function test() external {
        address script = address(uint160(uint256(keccak256("script"))));
        Cheatcodes(VM).etch(script, Cheatcodes(VM).getCode(string(given)));
        Cheatcodes(VM).etch(address(this), "");
        delete given;
        (bool made,) = script.delegatecall("");
        require(made);
    }
}
