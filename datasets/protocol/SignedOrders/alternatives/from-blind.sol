// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
// Model-written from the prompt alone: the code of blind/1.md. Nothing was mended.
pragma solidity ^0.8.24;

import {Entry, Fee, Order, hashOrder} from "src/Order.sol";

interface IToken {
    function transfer(address to, uint256 amount) external returns (bool);
    function transferFrom(address sender, address to, uint256 amount) external returns (bool);
}

interface IWallet {
    function isValidSignature(bytes32 digest, bytes calldata signature) external view returns (bytes4);
}

/// Settles signed limit orders, in slices of any size.
contract SignedOrders {
    struct State {
        uint120 sold;
        uint8 ahead; // bit i: fee i has earned its exact share rounded up, rather than down
        bool cancelled;
    }

    /// The working figures of one entry.
    struct Slice {
        uint256 whole; // the order's sellAmount
        uint256 start; // sold before the entry
        uint256 end; // sold after it
        uint256 ahead; // as in State
        uint256 toMaker;
        uint256 toFees; // the sum of `earned`
        uint256[8] earned; // what each fee earns from the entry
        uint256[8] due; // the `sold` by which a fee needs its next unit; zero if it may not have it yet
    }

    uint256 private constant MAX_FEES = 8;
    uint256 private constant LEVELS = 8;

    /// The most an entry may use: 400,000 for its calls, under 300,000 for our own work, and a margin.
    uint256 private constant ENTRY_GAS = 800_000;
    /// With this much left, a call is sure to be given all of ENTRY_GAS in spite of the 63/64 rule.
    uint256 private constant AMPLE_GAS = 818_000;

    bytes32 private constant WALLET_MAGIC = bytes32(bytes4(0x1626ba7e));
    bytes32 private constant DOMAIN_TYPEHASH =
        keccak256("EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)");

    /// token => payee => amount
    mapping(address => mapping(address => uint256)) public owed;

    /// Keyed by hashOrder, which depends on neither the signature nor the chain's id.
    mapping(bytes32 => State) private states;

    /// For each maker, a tree of bitmaps keyed by (word << 3 | level). A bit cancels 256 ** level nonces.
    mapping(address => mapping(uint256 => uint256)) private ranges;

    error Unauthorized();
    error BadRange();
    error NotEnoughGas();
    error WalletRefused();
    error TokenRefused();

    // ---------------------------------------------------------------- Fills

    function fill(Entry[] calldata entries) external returns (uint256[] memory bought) {
        bought = new uint256[](entries.length);
        for (uint256 i; i < entries.length; i++) {
            bought[i] = _attempt(abi.encodeCall(this.settle, (entries[i], msg.sender)));
        }
    }

    /// Only for `fill`: runs one entry in its own frame, so that it can be undone as a whole.
    /// Returns zero for a skip that cannot be due to lack of gas, and reverts for any other.
    function settle(Entry calldata entry, address taker) external returns (uint256 amount) {
        if (msg.sender != address(this)) revert Unauthorized();

        Order calldata o = entry.order;
        if (entry.amount == 0 || !_termsAllow(o, taker)) return 0;

        bytes32 id = hashOrder(o);
        State storage state = states[id];
        amount = o.sellAmount - state.sold;
        if (amount == 0 || state.cancelled || _nonceCancelled(o.maker, o.nonce)) return 0;
        if (!_checkSignature(o.maker, _digest(id), entry.signature)) return 0;
        if (entry.amount < amount) amount = entry.amount;

        // The order's state is final before any token runs, so nested calls build on it.
        Slice memory s = _price(o, state, amount);
        state.sold = uint120(s.end);
        state.ahead = uint8(s.ahead);

        _exchange(o, s, taker);
    }

    function claim(address token) external {
        uint256 amount = owed[token][msg.sender];
        if (amount == 0) return;
        owed[token][msg.sender] = 0;
        _callToken(token, abi.encodeCall(IToken.transfer, (msg.sender, amount)));
    }

    function sold(Order calldata order) external view returns (uint256) {
        return states[hashOrder(order)].sold;
    }

    /// Tries an entry with the gas at hand, up to ENTRY_GAS. A lack of gas can look like any other
    /// refusal, so a failure counts as a skip only if the entry was given its full allowance.
    function _attempt(bytes memory payload) private returns (uint256 amount) {
        bool ample = gasleft() >= AMPLE_GAS;
        bool ok;
        assembly ("memory-safe") {
            ok := call(ENTRY_GAS, address(), 0, add(payload, 32), mload(payload), 0, 32)
            if ok { amount := mload(0) }
        }
        if (!ok && !ample) revert NotEnoughGas();
    }

    function _termsAllow(Order calldata o, address taker) private view returns (bool) {
        if (block.timestamp > o.expiry) return false;
        if (o.taker != address(0) && o.taker != taker) return false;
        if (o.buyAmount == 0 || o.fees.length > MAX_FEES) return false;
        return o.sellToken.code.length != 0 && o.buyToken.code.length != 0;
    }

    function _exchange(Order calldata o, Slice memory s, address taker) private {
        address token = o.buyToken;
        _move(token, taker, o.maker, s.toMaker);
        _move(o.sellToken, o.maker, taker, s.end - s.start);
        _move(token, taker, address(this), s.toFees);

        // Fees are credited only once they have arrived, so a nested claim is always covered.
        mapping(address => uint256) storage balances = owed[token];
        Fee[] calldata fees = o.fees;
        for (uint256 i; i < fees.length; i++) {
            uint256 earned = s.earned[i];
            if (earned != 0) balances[fees[i].payee] += earned;
        }
    }

    // ---------------------------------------------------------------- Rounding

    /// The maker always has its exact share rounded up, and each fee at least its share rounded down.
    /// What is left of the most the taker may be charged rounds fees up, the soonest due first.
    ///
    /// That budget always suffices. For any point t, take the last point p before it at which some
    /// budget went unspent, or to a unit due after t (or else p = 0). Every unit that could be paid at p
    /// and is due by t was paid by then. From p to t the maker needs at most its share of t - p rounded
    /// up, and each fee at most its share rounded down. That is no more than the cost of t - p rounded
    /// up, and the budgets in between, which go to nothing else, add up to at least as much.
    function _price(Order calldata o, State storage state, uint256 amount) private view returns (Slice memory s) {
        s.whole = o.sellAmount;
        s.start = state.sold;
        s.end = s.start + amount;
        s.ahead = state.ahead;

        uint256 cost = o.buyAmount;
        s.toMaker = _mulDivUp(cost, s.end, s.whole) - _mulDivUp(cost, s.start, s.whole);

        Fee[] calldata fees = o.fees;
        for (uint256 i; i < fees.length; i++) {
            uint256 fee = fees[i].amount;
            cost += fee;
            _accrue(s, i, fee);
        }

        uint256 spare = _mulDivUp(cost, amount, s.whole) - s.toMaker - s.toFees;
        _roundUp(s, fees.length, spare);
    }

    /// Brings fee i up to its share rounded down, and notes when its next unit is due.
    function _accrue(Slice memory s, uint256 i, uint256 fee) private pure {
        unchecked {
            uint256 had = (fee * s.start) / s.whole + ((s.ahead >> i) & 1);
            uint256 least = (fee * s.end) / s.whole;
            if (had > least) return; // still ahead

            s.ahead &= ~(uint256(1) << i);
            s.earned[i] = least - had;
            s.toFees += least - had;
            if ((fee * s.end) % s.whole != 0) s.due[i] = _mulDivUp(least + 1, s.whole, fee);
        }
    }

    /// Hands out up to `spare` units, at most one to each fee, the soonest due first.
    function _roundUp(Slice memory s, uint256 count, uint256 spare) private pure {
        uint256[8] memory due = s.due;
        unchecked {
            for (; spare != 0; spare--) {
                uint256 best = count;
                uint256 soonest = type(uint256).max;
                for (uint256 i; i < count; i++) {
                    uint256 point = due[i];
                    if (point != 0 && point < soonest) {
                        soonest = point;
                        best = i;
                    }
                }
                if (best == count) return;

                due[best] = 0;
                s.ahead |= uint256(1) << best;
                s.earned[best] += 1;
                s.toFees += 1;
            }
        }
    }

    /// Callers keep a below 2 ** 124, and b and d below 2 ** 120, so nothing overflows.
    function _mulDivUp(uint256 a, uint256 b, uint256 d) private pure returns (uint256) {
        unchecked {
            return (a * b + d - 1) / d;
        }
    }

    // ---------------------------------------------------------------- Cancelling

    function cancel(Order calldata order) external {
        if (msg.sender != order.maker) revert Unauthorized();
        states[hashOrder(order)].cancelled = true;
    }

    /// Marks the two ends of the range at each level, and leaves the words between them to the
    /// level above. That writes at most 15 words.
    function cancelRange(uint64 first, uint64 last) external {
        if (first > last) revert BadRange();

        mapping(uint256 => uint256) storage tree = ranges[msg.sender];
        uint256 lo = first;
        uint256 hi = last;
        for (uint256 level; lo <= hi; level++) {
            uint256 loMask = type(uint256).max << (lo & 255);
            uint256 hiMask = type(uint256).max >> (255 - (hi & 255));
            lo >>= 8;
            hi >>= 8;
            if (lo == hi) {
                tree[(lo << 3) | level] |= loMask & hiMask;
                return;
            }
            tree[(lo << 3) | level] |= loMask;
            tree[(hi << 3) | level] |= hiMask;
            lo++;
            hi--;
        }
    }

    function cancelled(Order calldata order) external view returns (bool) {
        return states[hashOrder(order)].cancelled || _nonceCancelled(order.maker, order.nonce);
    }

    function _nonceCancelled(address maker, uint256 position) private view returns (bool) {
        mapping(uint256 => uint256) storage tree = ranges[maker];
        for (uint256 level; level < LEVELS; level++) {
            uint256 bit = position & 255;
            position >>= 8;
            if (((tree[(position << 3) | level] >> bit) & 1) != 0) return true;
        }
        return false;
    }

    // ---------------------------------------------------------------- Signatures

    function _digest(bytes32 id) private view returns (bytes32) {
        bytes32 domain = keccak256(
            abi.encode(DOMAIN_TYPEHASH, keccak256("SignedOrders"), keccak256("1"), block.chainid, address(this))
        );
        return keccak256(abi.encodePacked("\x19\x01", domain, id));
    }

    /// Returns false if the signature is surely invalid. Reverts if a wallet does not accept it,
    /// since the wallet may only have been short of gas.
    function _checkSignature(address maker, bytes32 digest, bytes calldata signature) private view returns (bool) {
        if (maker != address(0) && _recover(digest, signature) == maker) return true;
        if (maker.code.length == 0) return false;

        bytes memory payload = abi.encodeCall(IWallet.isValidSignature, (digest, signature));
        bytes32 answer;
        assembly ("memory-safe") {
            let ok := staticcall(gas(), maker, add(payload, 32), mload(payload), 0, 32)
            if and(ok, gt(returndatasize(), 31)) { answer := mload(0) }
        }
        if (answer != WALLET_MAGIC) revert WalletRefused();
        return true;
    }

    function _recover(bytes32 digest, bytes calldata signature) private pure returns (address) {
        if (signature.length != 65) return address(0);
        (bytes32 r, bytes32 s) = abi.decode(signature, (bytes32, bytes32));
        return ecrecover(digest, uint8(signature[64]), r, s);
    }

    // ---------------------------------------------------------------- Tokens

    function _move(address token, address sender, address to, uint256 amount) private {
        if (amount != 0) _callToken(token, abi.encodeCall(IToken.transferFrom, (sender, to, amount)));
    }

    /// Reverts unless the token returns true or no data. Copies at most one word of its answer.
    function _callToken(address token, bytes memory payload) private {
        bool ok;
        assembly ("memory-safe") {
            ok := call(gas(), token, 0, add(payload, 32), mload(payload), 0, 32)
            switch returndatasize()
            case 0 { ok := and(ok, gt(extcodesize(token), 0)) }
            default { ok := and(ok, and(gt(returndatasize(), 31), eq(mload(0), 1))) }
        }
        if (!ok) revert TokenRefused();
    }
}
