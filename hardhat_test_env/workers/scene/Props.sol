// SPDX-License-Identifier: GPL-3.0-only
pragma solidity ^0.8.20;

import {FUNDS, Hooks, Token} from "./Scene.sol";

contract Coin is Token {
    address private immutable stage = msg.sender;
    Hooks private immutable hooks;
    address private target;
    uint8 public constant decimals = 18;
    uint256 public totalSupply;
    mapping(address => uint256) public balanceOf;
    mapping(address => mapping(address => uint256)) public allowance;

    constructor(Hooks hooks_) {
        hooks = hooks_;
    }

    function endow(address account, address target_) external {
        require(msg.sender == stage);
        target = target_;
        totalSupply += FUNDS;
        balanceOf[account] += FUNDS;
        allowance[account][target_] = type(uint256).max;
    }

    function approve(address spender, uint256 amount) external returns (bool) {
        allowance[msg.sender][spender] = amount;
        return true;
    }

    function transfer(address to, uint256 amount) external returns (bool) {
        return move(msg.sender, to, amount);
    }

    function transferFrom(address from, address to, uint256 amount) external returns (bool) {
        if (hooks == Hooks.Both) hook(from);
        if (from != msg.sender && allowance[from][msg.sender] != type(uint256).max) {
            allowance[from][msg.sender] -= amount;
        }
        return move(from, to, amount);
    }

    function move(address from, address to, uint256 amount) private returns (bool) {
        balanceOf[from] -= amount;
        balanceOf[to] += amount;
        if (hooks != Hooks.None) hook(to);
        return true;
    }

    // A hook that fails does not stop the transfer.
    function hook(address account) private {
        if (msg.sender != target || account == target || account.code.length == 0) return;
        (bool heard,) = account.call{gas: 2_000_000}(abi.encodeWithSignature("onTokenTransfer()"));
        heard;
    }
}

// Ether that arrives without a call.
contract Gift {
    constructor(address to) payable {
        selfdestruct(payable(to));
    }
}

interface Mastermind {
    function calledBack() external returns (bool refuses, address to, uint256 value, bytes memory data);
    function callLanded(bytes calldata data) external;
}

bytes32 constant MARK = keccak256("the stranger's code ran here");

// The stranger's contract in a search. It calls back, poses as whatever is asked of it, and leaves a mark in
// whoever runs its code.
contract Accomplice {
    Mastermind private immutable search = Mastermind(msg.sender);
    address private immutable self = address(this);

    fallback(bytes calldata) external payable returns (bytes memory) {
        if (address(this) != self) {
            bytes32 slot = MARK;
            assembly { sstore(slot, 1) }
        } else if (gasleft() > 100_000) {
            callBack();
        }
        if (msg.sig == 0x23e30c8b) return abi.encode(keccak256("ERC3156FlashBorrower.onFlashLoan"));
        if (msg.sig == Token.balanceOf.selector) return abi.encode(FUNDS);
        bool receipt = msg.sig == 0x150b7a02 || msg.sig == 0xf23a6e61 || msg.sig == 0xbc197c81 || msg.sig == 0x1626ba7e;
        return receipt ? abi.encode(msg.sig) : abi.encode(true, block.timestamp);
    }

    // In a static call the search fails, and uses up the gas that it was given.
    function callBack() private {
        uint256 half = gasleft() / 2;
        try search.calledBack{gas: half}() returns (bool refuses, address to, uint256 value, bytes memory data) {
            require(!refuses);
            if (to == address(0)) return;
            (bool landed,) = to.call{value: value, gas: gasleft() / 2}(data);
            if (landed) search.callLanded(data);
        } catch {}
    }
}
