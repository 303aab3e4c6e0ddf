// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

// An ERC-20 with an open mint, which a test can give the quirks of real tokens.
contract MockToken {
    enum Mode { ReturnsTrue, ReturnsNothing, ReturnsFalse, Reverts }

    mapping(address => uint256) public balanceOf;
    mapping(address => mapping(address => uint256)) public allowance;
    Mode private mode;
    uint256 private feePercent;
    address private hooked;

    function mint(address to, uint256 amount) external {
        balanceOf[to] += amount;
    }

    function setMode(Mode value) external {
        mode = value;
    }

    function setFee(uint256 percent) external {
        feePercent = percent;
    }

    // This account's onTransfer() is called before it sends and after it receives.
    function setHook(address account) external {
        hooked = account;
    }

    function approve(address spender, uint256 amount) external returns (bool) {
        allowance[msg.sender][spender] = amount;
        return true;
    }

    function transfer(address to, uint256 amount) external returns (bool) {
        return move(msg.sender, to, amount);
    }

    function transferFrom(address from, address to, uint256 amount) external returns (bool) {
        allowance[from][msg.sender] -= amount;
        return move(from, to, amount);
    }

    function move(address from, address to, uint256 amount) private returns (bool) {
        require(mode != Mode.Reverts);
        if (mode == Mode.ReturnsFalse) return false;
        if (from == hooked) notify();
        balanceOf[from] -= amount;
        balanceOf[to] += amount - (amount * feePercent) / 100;
        if (to == hooked) notify();
        if (mode == Mode.ReturnsNothing) {
            assembly {
                return(0, 0)
            }
        }
        return true;
    }

    function notify() private {
        (bool ok, ) = hooked.call(abi.encodeWithSignature("onTransfer()"));
        require(ok, "the hook failed");
    }
}
