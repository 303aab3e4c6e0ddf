// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Entry, Fee, Order, hashOrder} from "src/Order.sol";

contract SignedOrders {
    struct State {
        uint120 sold;
        uint8 ahead; // bit i: fee i has earned its share rounded up, and not down
        bool cancelled;
    }

    // The 400,000 of a good entry's callees, and the most that settling it takes.
    uint256 private constant ENTRY_GAS = 780_000;
    // With this much in hand, the call's encoding and the 64th that stays behind leave ENTRY_GAS whole.
    uint256 private constant AMPLE_GAS = 820_000;
    bytes4 private constant MAGIC = 0x1626ba7e;
    bytes32 private constant DOMAIN_TYPEHASH =
        keccak256("EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)");

    mapping(address token => mapping(address payee => uint256)) public owed;
    // By struct hash, as the digest changes with the chain's id.
    mapping(bytes32 => State) private states;
    // A tree of bitmaps. A bit at level L cancels 256^L nonces, so a range takes at most two words a level.
    mapping(address maker => mapping(uint256 => uint256)[8]) private ranges;

    function fill(Entry[] calldata entries) external returns (uint256[] memory bought) {
        bought = new uint256[](entries.length);
        for (uint256 i; i < entries.length; i++) {
            uint256 gasBefore = gasleft();
            try this.settle{gas: ENTRY_GAS}(msg.sender, entries[i]) returns (uint256 amount) {
                bought[i] = amount;
            } catch {
                // Only an entry that had all of its gas can be blamed for failing.
                require(gasBefore >= AMPLE_GAS, "too little gas");
            }
        }
    }

    // A call of its own, so that an entry has bounded gas and can be undone.
    function settle(address taker, Entry calldata entry) external returns (uint256 amount) {
        require(msg.sender == address(this), "only through fill");
        Order calldata o = entry.order;
        bytes32 id = hashOrder(o);
        State memory state = states[id];
        require(!state.cancelled && !inRange(o.maker, o.nonce), "cancelled");
        require(block.timestamp <= o.expiry && (o.taker == address(0) || o.taker == taker), "not open");
        require(o.buyAmount != 0 && o.fees.length <= 8, "malformed");
        require(o.sellToken.code.length != 0 && o.buyToken.code.length != 0, "not a token");
        require(signedBy(o.maker, id, entry.signature), "bad signature");

        amount = o.sellAmount - state.sold;
        if (entry.amount < amount) amount = entry.amount;
        require(amount != 0, "nothing to fill");
        (uint256[] memory parts, uint256 ahead) = split(o, state, state.sold + amount);
        states[id] = State(uint120(state.sold + amount), uint8(ahead), false);
        pay(o, taker, parts);
        pull(o.sellToken, o.maker, taker, amount);
    }

    function claim(address token) external {
        uint256 amount = owed[token][msg.sender];
        delete owed[token][msg.sender];
        if (amount != 0) move(token, abi.encodeWithSignature("transfer(address,uint256)", msg.sender, amount));
    }

    function cancel(Order calldata order) external {
        require(msg.sender == order.maker, "not the maker");
        states[hashOrder(order)].cancelled = true;
    }

    function cancelRange(uint64 first, uint64 last) external {
        require(first <= last, "empty range");
        for (uint256 level; first <= last; level++) {
            mapping(uint256 => uint256) storage words = ranges[msg.sender][level];
            uint256 fromFirst = type(uint256).max << uint8(first);
            uint256 toLast = type(uint256).max >> ~uint8(last);
            (first, last) = (first >> 8, last >> 8);
            if (first == last) {
                words[first] |= fromFirst & toLast;
                return;
            }
            words[first++] |= fromFirst;
            words[last--] |= toLast;
        }
    }

    function sold(Order calldata order) external view returns (uint256) {
        return states[hashOrder(order)].sold;
    }

    function cancelled(Order calldata order) external view returns (bool) {
        return states[hashOrder(order)].cancelled || inRange(order.maker, order.nonce);
    }

    function inRange(address maker, uint64 nonce) private view returns (bool) {
        for (uint256 level; level < 8; level++) {
            uint8 bit = uint8(nonce);
            nonce >>= 8;
            if ((ranges[maker][level][nonce] >> bit) & 1 != 0) return true;
        }
        return false;
    }

    // What the slice up to `end` pays to each fee and, last, to the maker. In all, takers have always paid the cost
    // times the progress, rounded up. Each party gets the least that it must have. The spare units go to those who
    // will need them soonest: with any other choice, some next slice may owe more than its taker can be charged.
    function split(Order calldata o, State memory state, uint256 end)
        private
        pure
        returns (uint256[] memory parts, uint256 ahead)
    {
        uint256 size = o.sellAmount;
        uint256 n = o.fees.length;
        parts = new uint256[](n + 1);
        uint256[] memory due = new uint256[](n); // the amount sold at which a fee needs a unit more; 0 if it may not
        uint256[3] memory sums; // the cost, and what the fees have earned before and after
        sums[0] = o.buyAmount;
        for (uint256 i; i < n; i++) {
            uint256 fee = o.fees[i].amount;
            uint256 had = fee * state.sold / size + ((state.ahead >> i) & 1);
            uint256 has = fee * end / size;
            if (had > has) (has, ahead) = (had, ahead | (1 << i));
            if (has * size < fee * end) due[i] = divUp((has + 1) * size, fee);
            parts[i] = has - had;
            sums[0] += fee;
            sums[1] += had;
            sums[2] += has;
        }
        uint256 makerHad = divUp(sums[0] * state.sold, size) - sums[1];
        uint256 makerHas = divUp(o.buyAmount * end, size);
        if (makerHad > makerHas) makerHas = makerHad;
        for (uint256 spare = divUp(sums[0] * end, size) - sums[2] - makerHas; spare != 0; spare--) {
            uint256 next = soonest(due, makerHas * size / o.buyAmount + 1);
            if (next == n) {
                makerHas++;
            } else {
                parts[next]++;
                due[next] = 0;
                ahead |= 1 << next;
            }
        }
        parts[n] = makerHas - makerHad;
    }

    // The fee that is due first, or the length if none is due before the maker.
    function soonest(uint256[] memory due, uint256 best) private pure returns (uint256 next) {
        next = due.length;
        for (uint256 i; i < due.length; i++) {
            if (due[i] != 0 && due[i] < best) (next, best) = (i, due[i]);
        }
    }

    function divUp(uint256 a, uint256 b) private pure returns (uint256) {
        return (a + b - 1) / b;
    }

    // Fees are credited once they are here, so that a hook can always claim what it is owed.
    function pay(Order calldata o, address taker, uint256[] memory parts) private {
        Fee[] calldata fees = o.fees;
        uint256 total = 0;
        for (uint256 i; i < fees.length; i++) total += parts[i];
        pull(o.buyToken, taker, address(this), total);
        mapping(address => uint256) storage credits = owed[o.buyToken];
        for (uint256 i; i < fees.length; i++) credits[fees[i].payee] += parts[i];
        pull(o.buyToken, taker, o.maker, parts[fees.length]);
    }

    function pull(address token, address from, address to, uint256 amount) private {
        if (amount == 0) return;
        move(token, abi.encodeWithSignature("transferFrom(address,address,uint256)", from, to, amount));
    }

    function move(address token, bytes memory data) private {
        (bool ok, bytes memory result) = token.call(data);
        require(ok && (result.length == 0 || abi.decode(result, (bool))), "transfer refused");
    }

    function signedBy(address maker, bytes32 id, bytes calldata signature) private view returns (bool valid) {
        bytes32 domain =
            keccak256(abi.encode(DOMAIN_TYPEHASH, keccak256("SignedOrders"), keccak256("1"), block.chainid, this));
        bytes32 digest = keccak256(abi.encodePacked("\x19\x01", domain, id));
        if (signature.length == 65) {
            (bytes32 r, bytes32 s) = abi.decode(signature, (bytes32, bytes32));
            if (maker != address(0) && ecrecover(digest, uint8(signature[64]), r, s) == maker) return true;
        }
        if (maker.code.length == 0) return false;
        bytes memory data = abi.encodeWithSelector(MAGIC, digest, signature);
        // One word is copied: a long answer must not use up the entry's gas a second time.
        assembly ("memory-safe") {
            valid := staticcall(gas(), maker, add(data, 32), mload(data), 0, 32)
            valid := and(valid, and(gt(returndatasize(), 31), eq(mload(0), MAGIC)))
        }
    }
}
