// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

// A token whose transfer can be switched between the behaviours of real tokens.
contract MockToken {
    enum Mode {
        ReturnsTrue,
        ReturnsNothing,
        ReturnsFalse,
        Reverts
    }

    mapping(address => uint256) public balanceOf;
    Mode private mode;
    bytes private callback;

    function mint(address to, uint256 amount) external {
        balanceOf[to] += amount;
    }

    function setMode(Mode value) external {
        mode = value;
    }

    // The next transfer calls its sender with this data, and ignores a failure.
    function setCallback(bytes calldata data) external {
        callback = data;
    }

    function transfer(address to, uint256 amount) external returns (bool) {
        // No revert data, so that only the call's status tells this from ReturnsNothing.
        if (mode == Mode.Reverts) revert();
        if (mode == Mode.ReturnsFalse) return false;
        balanceOf[msg.sender] -= amount;
        balanceOf[to] += amount;
        if (callback.length != 0) {
            bytes memory data = callback;
            delete callback;
            (bool ok, ) = msg.sender.call(data);
            ok;
        }
        if (mode == Mode.ReturnsNothing) {
            assembly {
                return(0, 0)
            }
        }
        return true;
    }
}
