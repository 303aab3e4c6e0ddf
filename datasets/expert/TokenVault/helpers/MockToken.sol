// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

interface IMockHook {
    function onTokens() external;
}

// An ERC-20 that anyone can mint. It can misreport, and can hand control to one account.
contract MockToken {
    enum Mode {
        Normal,
        NoData,
        ReturnsFalse,
        Reverts
    }

    mapping(address => uint256) public balanceOf;
    mapping(address => mapping(address => uint256)) public allowance;
    Mode private mode;
    address private hooked;

    function setMode(Mode value) external {
        mode = value;
    }

    function setHooked(address account) external {
        hooked = account;
    }

    function mint(address to, uint256 value) external {
        balanceOf[to] += value;
    }

    function approve(address spender, uint256 value) external returns (bool) {
        allowance[msg.sender][spender] = value;
        return true;
    }

    function transfer(address to, uint256 value) external returns (bool) {
        if (mode == Mode.ReturnsFalse) return false;
        _move(msg.sender, to, value);
        if (to == hooked) IMockHook(to).onTokens();
        return _succeed();
    }

    function transferFrom(address from, address to, uint256 value) external returns (bool) {
        if (mode == Mode.ReturnsFalse) return false;
        if (from == hooked) IMockHook(from).onTokens();
        allowance[from][msg.sender] -= value;
        _move(from, to, value);
        return _succeed();
    }

    function _move(address from, address to, uint256 value) private {
        require(mode != Mode.Reverts);
        balanceOf[from] -= value;
        balanceOf[to] += value;
    }

    function _succeed() private view returns (bool) {
        if (mode == Mode.NoData) {
            assembly {
                return(0, 0)
            }
        }
        return true;
    }
}
