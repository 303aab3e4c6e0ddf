// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

// A token whose transfers can return no data, fail in either way, or call their recipient.
contract MockToken {
    enum Mode { Normal, NoData, ReturnFalse, Revert, CallRecipient }

    Mode private mode;
    mapping(address => uint256) public balanceOf;
    mapping(address => mapping(address => uint256)) public allowance;

    function setMode(Mode value) external {
        mode = value;
    }

    function mint(address to, uint256 amount) external {
        balanceOf[to] += amount;
    }

    function approve(address spender, uint256 amount) external returns (bool) {
        allowance[msg.sender][spender] = amount;
        return true;
    }

    function transfer(address to, uint256 amount) external returns (bool) {
        bool moved = move(msg.sender, to, amount);
        if (mode == Mode.CallRecipient && to.code.length != 0) {
            (moved, ) = to.call(abi.encodeWithSignature("onTokens()"));
        }
        return moved;
    }

    function transferFrom(address from, address to, uint256 amount) external returns (bool) {
        allowance[from][msg.sender] -= amount;
        return move(from, to, amount);
    }

    function move(address from, address to, uint256 amount) private returns (bool) {
        if (mode == Mode.ReturnFalse) return false;
        require(mode != Mode.Revert);
        balanceOf[from] -= amount;
        balanceOf[to] += amount;
        if (mode == Mode.NoData) {
            assembly {
                return(0, 0)
            }
        }
        return true;
    }
}
