// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

// A token that anyone can mint, and whose transfers can be made to misbehave.
contract MockToken {
    enum Mode { Normal, NoData, ReturnFalse, Revert }

    mapping(address => uint256) public balanceOf;
    mapping(address => mapping(address => uint256)) public allowance;
    Mode private transferMode;
    Mode private transferFromMode;

    function setModes(Mode forTransfer, Mode forTransferFrom) external {
        transferMode = forTransfer;
        transferFromMode = forTransferFrom;
    }

    function mint(address to, uint256 amount) external {
        balanceOf[to] += amount;
    }

    function approve(address spender, uint256 amount) external returns (bool) {
        allowance[msg.sender][spender] = amount;
        return true;
    }

    function transfer(address to, uint256 amount) external returns (bool) {
        return move(transferMode, msg.sender, to, amount);
    }

    function transferFrom(address from, address to, uint256 amount) external returns (bool) {
        allowance[from][msg.sender] -= amount;
        return move(transferFromMode, from, to, amount);
    }

    function move(Mode mode, address from, address to, uint256 amount) private returns (bool) {
        if (mode == Mode.Revert) revert();
        if (mode == Mode.ReturnFalse) return false;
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
