// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

// Uses up gas in one step: a precompile that refuses its input keeps all that it was sent.
function burn(uint256 amount) view {
    require(gasleft() > amount + amount / 63 + 500, "needs more gas");
    (bool ok,) = address(9).staticcall{gas: amount}("");
    require(!ok);
}

// As many bytes as nearly all the gas that is left can pay for.
function affordable() view returns (uint256) {
    uint256 words = 64;
    while (3 * words + words * words / 512 < gasleft() * 8 / 10 && words < 60_000) words += words / 16;
    return words * 32;
}

// A token with hooks for those who ask, which refuses zero amounts and barred accounts.
contract HookToken {
    enum Style {
        Reverts,
        ReturnsFalse,
        ReturnsNothing
    }

    struct Account {
        uint240 balance;
        bool hooked;
        bool barred;
    }

    Style private immutable style;
    mapping(address => Account) private accounts;
    mapping(address => mapping(address => uint256)) public allowance;

    constructor(Style style_) {
        style = style_;
    }

    function balanceOf(address who) external view returns (uint256) {
        return accounts[who].balance;
    }

    function endow(address holder, uint256 amount, address spender) external {
        accounts[holder].balance += uint240(amount);
        allowance[holder][spender] = type(uint256).max;
    }

    function hook(address who) external {
        accounts[who].hooked = true;
    }

    function bar(address who, bool barred) external {
        accounts[who].barred = barred;
    }

    function approve(address spender, uint256 amount) external returns (bool) {
        allowance[msg.sender][spender] = amount;
        return true;
    }

    function transfer(address to, uint256 amount) external returns (bool) {
        return answer(move(msg.sender, to, amount));
    }

    function transferFrom(address from, address to, uint256 amount) external returns (bool) {
        uint256 allowed = allowance[from][msg.sender];
        if (allowed < amount || refuses(from, to, amount)) return answer(false);
        if (allowed != type(uint256).max) allowance[from][msg.sender] = allowed - amount;
        return answer(move(from, to, amount));
    }

    function refuses(address from, address to, uint256 amount) private view returns (bool) {
        return amount == 0 || accounts[from].balance < amount || accounts[from].barred || accounts[to].barred;
    }

    function move(address from, address to, uint256 amount) private returns (bool) {
        if (refuses(from, to, amount)) return false;
        if (accounts[from].hooked) Wallet(from).sending();
        accounts[from].balance -= uint240(amount);
        accounts[to].balance += uint240(amount);
        if (accounts[to].hooked) Wallet(to).received();
        return true;
    }

    function answer(bool ok) private view returns (bool) {
        require(ok || style == Style.ReturnsFalse, "refused");
        if (style == Style.ReturnsNothing) {
            assembly { return(0, 0) }
        }
        return ok;
    }
}

// A contract wallet with a mood for its signature check and for each hook, and one call to make from a hook.
contract Wallet {
    enum Place {
        Check,
        Sending,
        Received
    }

    enum Mood {
        Agrees,
        Reverts,
        RevertsWithMagic,
        WrongMagic,
        DirtyMagic,
        ShortMagic,
        Silent,
        Writes,
        BurnsAll,
        RevertsAtLength,
        BurnsMostAndAgrees,
        AgreesAtLength,
        Needs300KB
    }

    Mood[3] private moods;
    uint32[3] private costs;
    bytes32 private only;

    Place private when;
    bool private armed;
    bool public succeeded;
    address private target;
    bytes private data;

    function set(Place place, Mood mood) external {
        moods[uint256(place)] = mood;
    }

    function spend(uint32 onCheck, uint32 onSending, uint32 onReceived) external {
        costs = [onCheck, onSending, onReceived];
    }

    function acceptOnly(bytes32 digest, bytes calldata signature) external {
        only = keccak256(abi.encode(digest, signature));
    }

    function plan(Place when_, address target_, bytes calldata data_) external {
        (when, armed, succeeded, target, data) = (when_, true, false, target_, data_);
    }

    function isValidSignature(bytes32 digest, bytes calldata signature) external returns (bytes4) {
        if (only != 0 && only != keccak256(abi.encode(digest, signature))) return 0;
        behave(Place.Check);
        return 0x1626ba7e;
    }

    function sending() external {
        behave(Place.Sending);
    }

    function received() external {
        behave(Place.Received);
    }

    function behave(Place place) private {
        if (costs[uint256(place)] != 0) burn(costs[uint256(place)]);
        if (armed && when == place) {
            armed = false;
            (succeeded,) = target.call(data);
        }
        Mood mood = moods[uint256(place)];
        if (mood == Mood.Agrees) return;
        require(mood != Mood.Reverts);
        if (mood == Mood.Writes) succeeded = true;
        if (mood == Mood.BurnsAll) {
            assembly { invalid() }
        }
        if (mood == Mood.BurnsMostAndAgrees && gasleft() > 40_000) burn((gasleft() - 30_000) * 62 / 64);

        bytes32 word = bytes4(mood == Mood.WrongMagic ? 0x1626ba7f : 0x1626ba7e);
        if (mood == Mood.DirtyMagic) word |= bytes32(uint256(1));
        uint256 size = mood == Mood.ShortMagic ? 31 : mood == Mood.Silent ? 0 : mood == Mood.Needs300KB ? 300_000 : 32;
        if (mood == Mood.RevertsAtLength || mood == Mood.AgreesAtLength) size = affordable();
        bool reverts = mood == Mood.RevertsWithMagic || mood == Mood.RevertsAtLength;
        assembly {
            mstore(0, word)
            if reverts { revert(0, size) }
            return(0, size)
        }
    }
}

// Poses as a token.
contract Impostor {
    uint256 private immutable trick;

    constructor(uint256 trick_) {
        trick = trick_;
    }

    fallback() external {
        uint256 chosen = trick;
        uint256 size = chosen == 0 ? 1 : chosen == 1 ? 32 : affordable();
        assembly {
            mstore(0, 2)
            if eq(chosen, 2) { invalid() }
            if eq(chosen, 3) { revert(0, size) }
            if eq(chosen, 4) { mstore(0, 1) }
            return(0, size)
        }
    }
}
