// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

// A token that remembers past balances, and lends new tokens for the length of one call.
contract HistoryCoin {
    struct Mark {
        uint64 since;
        uint192 held;
    }

    mapping(address => Mark[]) private marks;

    constructor(address[] memory holders, uint256[] memory amounts) {
        for (uint256 i = 0; i < holders.length; i++) note(holders[i], amounts[i]);
    }

    function transfer(address to, uint256 amount) external returns (bool) {
        note(msg.sender, balanceOf(msg.sender) - amount);
        note(to, balanceOf(to) + amount);
        return true;
    }

    function lend(uint256 amount, bytes calldata callback) external {
        note(msg.sender, balanceOf(msg.sender) + amount);
        (bool ok, ) = msg.sender.call(callback);
        require(ok, "the callback failed");
        note(msg.sender, balanceOf(msg.sender) - amount);
    }

    function balanceOf(address account) public view returns (uint256) {
        Mark[] storage list = marks[account];
        return list.length == 0 ? 0 : list[list.length - 1].held;
    }

    function balanceAt(address account, uint256 blockNumber) external view returns (uint256) {
        require(blockNumber < block.number, "the block is not finished");
        Mark[] storage list = marks[account];
        for (uint256 i = list.length; i > 0; i--) {
            if (list[i - 1].since <= blockNumber) return list[i - 1].held;
        }
        return 0;
    }

    function note(address account, uint256 held) private {
        marks[account].push(Mark(uint64(block.number), uint192(held)));
    }
}
