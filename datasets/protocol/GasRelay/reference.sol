// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Request, Signed, hashRequest} from "src/Request.sol";

contract GasRelay {
    bytes32 private constant DOMAIN_TYPEHASH =
        keccak256("EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)");
    bytes4 private constant APPROVED = 0x1626ba7e;
    uint256 private constant HALF_ORDER = 0x7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a0;
    uint256 private constant LOW_BITS = 0x0101010101010101010101010101010101010101010101010101010101010101;
    uint256 private constant SEVEN_BITS = 0x7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f;

    // The gas spent before the first reading of gasleft and after the last, plus half of the band.
    uint256 private constant UNMETERED = 950;
    // Bounds on the gas of the settlement, for the batch and for each request. What is left over is burnt.
    uint256 private constant SETTLE_BATCH = 1_200;
    uint256 private constant SETTLE_EACH = 4_300;
    // Bounds on the relay's own work on a request: to hold its funds, and to call a warm account.
    uint256 private constant HOLD_ROOM = 2_100;
    uint256 private constant CALL_ROOM = 2_600;
    // A call with value, to an account that may be empty.
    uint256 private constant NEW_ACCOUNT = 25_000;
    uint256 private constant VALUE_ROOM = 9_700 + NEW_ACCOUNT;
    // Above any balance, and added to each slot that a batch will settle. The slot then differs from what it first
    // held, so a write to it costs 100 whatever targets do. There is room for 2^64 marks, so they are left there.
    uint256 private constant MARK = 1 << 192;
    // Shares of gas are counted in fractions, so that their roundings do not add up.
    uint256 private constant ONE = 1 << 16;

    // Under EIP-7623 a transaction costs the larger of two sums. Each request has its part in both, and all pay their
    // part of the sum that is larger for the batch. No group then pays more than the larger of its own two sums.
    struct Job {
        uint256 standard;
        uint256 floor;
        uint256 size; // of its encoding
        bytes32 digest; // zero once the signer's key is known to have signed
        uint256 held;
        uint256 opening; // the key of a pool, if it pays an account that was empty
        uint256 joined;
        uint256[5] pools;
    }

    struct Meter {
        uint256 start;
        uint256 last; // all gas down to this reading has been put on some request
        uint256 tokens; // one for a zero byte of calldata, four for any other
        uint256 largest; // the size of the longest request
        uint256 memoryShare; // for each request of that size
        uint256 commonShare; // for every request
        bytes32 domain;
        address relayer;
    }

    mapping(address => uint256) private slots;
    mapping(address => mapping(uint256 => bool)) public used;

    event Relayed(address indexed signer, uint256 indexed nonce, address indexed relayer, bool success, uint256 fee);

    function deposit(address account) external payable {
        slots[account] += msg.value;
    }

    function withdraw(uint256 amount) external {
        require(amount <= balanceOf(msg.sender), "balance too low");
        slots[msg.sender] -= amount;
        (bool sent,) = msg.sender.call{value: amount}("");
        require(sent, "ether refused");
    }

    function balanceOf(address account) public view returns (uint256) {
        return slots[account] % MARK;
    }

    function cancel(uint256 nonce) external {
        used[msg.sender][nonce] = true;
    }

    // Every pass is linear, as each request of a long batch would pay more for a quadratic one than in a short batch.
    function relay(Signed[] calldata batch) external returns (uint256, uint256[] memory) {
        uint256 start = gasleft();
        Meter memory meter = Meter(start, start, 0, 0, 0, 0, domain(), msg.sender);
        // Only for such a caller is msg.data the transaction's. An origin with delegated code could call many times.
        require(meter.relayer == tx.origin && meter.relayer.code.length == 0, "not direct");
        require(batch.length != 0 && batch.length <= 32, "bad count");
        Job[] memory jobs = new Job[](batch.length);
        // The return data: the successes, the offset and the length of the charges, and the charges.
        uint256[] memory out = new uint256[](batch.length + 3);
        (out[1], out[2]) = (64, batch.length);
        slots[meter.relayer] += MARK;

        lay(batch, jobs, meter);
        for (uint256 i; i < jobs.length; i++) admit(batch[i], jobs[i], meter);
        // Wallets are asked before any nonce or balance changes, so they answer as the transaction began.
        for (uint256 i; i < jobs.length; i++) verify(batch[i], jobs[i], meter);
        // Nonces, funds and gas are all secured before any target runs, so that none can make the batch fail.
        uint256 needed = SETTLE_BATCH;
        uint256 most = 0;
        for (uint256 i; i < jobs.length; i++) {
            Request calldata request = batch[i].request;
            needed += secure(request, jobs[i], meter) + SETTLE_EACH;
            if (request.gas > most) most = request.gas;
        }
        // The 64th that a call keeps back is not spent, so it serves every call.
        require(gasleft() >= needed + most / 63, "too little gas");
        for (uint256 i; i < jobs.length; i++) out[0] |= forward(batch[i].request, jobs[i], meter) << i;
        settle(batch, jobs, meter, out);
    }

    // Checks where the requests lie in the calldata, and shares out what belongs to no single one.
    function lay(Signed[] calldata batch, Job[] memory jobs, Meter memory meter) private view {
        uint256 count = jobs.length;
        uint256 ties = 0;
        unchecked {
            uint256 offset = 32 * count;
            require(wordAt(4) == 32, "unusual encoding");
            for (uint256 i; i < count; i++) {
                require(wordAt(68 + 32 * i) == offset, "unusual encoding");
                Signed calldata item = batch[i];
                uint256 size = 448 + padded(item.request.data.length) + padded(item.signature.length);
                jobs[i].size = size;
                offset += size;
                if (size > meter.largest) (meter.largest, ties) = (size, 0);
                if (size == meter.largest) ties++;
            }
            require(msg.data.length == 68 + offset, "unusual encoding");
        }
        uint256 tokens = countTokens(0, 68 + 32 * count);
        meter.tokens = tokens;
        uint256 standard = 21_000 + 4 * tokens + lap(meter) + UNMETERED + SETTLE_BATCH + count * SETTLE_EACH;

        // All requests use the same scratch memory. The longest would need it alone, so they pay for it.
        uint256 reach = meter.largest + 1024;
        assembly {
            mstore(add(mload(64), reach), 0)
        }
        meter.memoryShare = lap(meter) * ONE / ties;

        uint256 floor = (21_000 + 10 * tokens) * ONE / count;
        for (uint256 i; i < count; i++) jobs[i].floor = floor;
        meter.commonShare = (standard + lap(meter)) * ONE / count;
    }

    // All that can be done without calling anyone, who might warm what other requests are to pay for.
    function admit(Signed calldata item, Job memory job, Meter memory meter) private {
        Request calldata request = item.request;
        address signer = request.signer;
        require(request.relayer == address(0) || request.relayer == meter.relayer, "another's to relay");
        require(request.to != address(this), "calls the relay");
        require(block.timestamp <= request.deadline, "expired");
        require(item.signature.length <= 1024, "signature too long");

        read(item, job, meter);
        uint256 scratch = freeMemory();
        bytes32 digest = keccak256(abi.encodePacked(hex"1901", meter.domain, hashRequest(request)));
        bool signed = byKey(signer, digest, item.signature);
        release(scratch);

        uint256 before = gasleft();
        slots[signer] += MARK;
        pool(job, meter, MARK | uint160(signer), before);
        warm(job, meter, request.to);
        if (!signed) {
            job.digest = digest;
            warm(job, meter, signer);
        }
        bill(job, meter);
    }

    // Checks a request's encoding, and puts its calldata on it.
    function read(Signed calldata item, Job memory job, Meter memory meter) private pure {
        uint256 from;
        assembly {
            from := item
        }
        uint256 to = from + job.size;
        uint256 scratch = freeMemory();
        bytes32 usual = keccak256(abi.encode(item.request, item.signature));
        release(scratch);
        require(keccak256(msg.data[from:to]) == usual, "unusual encoding");
        uint256 tokens = countTokens(from, to);
        unchecked {
            meter.tokens += tokens;
            job.floor += 10 * tokens * ONE;
            job.standard = 4 * tokens * ONE + meter.commonShare + (job.size == meter.largest ? meter.memoryShare : 0);
        }
    }

    // Touches an account, and the one to which it delegates under EIP-7702, so that a call to it has a known cost.
    function warm(Job memory job, Meter memory meter, address account) private {
        uint256 before = gasleft();
        uint256 code;
        assembly {
            extcodecopy(account, 0, 0, 32)
            code := mload(0)
        }
        pool(job, meter, uint160(account), before);
        if (code >> 232 != 0xef0100) return;
        uint256 delegate = uint160(code >> 72);
        before = gasleft();
        assembly {
            extcodecopy(delegate, 0, 0, 32)
        }
        pool(job, meter, delegate, before);
    }

    // The first request to touch a slot or an account would pay for all the others. So the gas spent since `before`
    // goes into a pool for that key, which those who joined it pay in equal parts. A pool is its gas and its count.
    function pool(Job memory job, Meter memory meter, uint256 key, uint256 before) private {
        unchecked {
            uint256 spent = before - gasleft();
            meter.last -= spent;
            job.pools[job.joined++] = key;
            grow(key, spent, 1);
        }
    }

    function grow(uint256 key, uint256 spent, uint256 members) private {
        assembly { tstore(key, add(tload(key), add(shl(8, spent), members))) }
    }

    function shareOf(uint256 key) private view returns (uint256 share) {
        assembly {
            let entry := tload(key)
            share := div(mul(shr(8, entry), ONE), and(entry, 255))
        }
    }

    function verify(Signed calldata item, Job memory job, Meter memory meter) private view {
        require(job.digest == 0 || byWallet(item.request, job.digest, item.signature), "bad signature");
        bill(job, meter);
    }

    // Uses the nonce, and holds funds for the worst case. Returns the most gas that the call can take.
    function secure(Request calldata request, Job memory job, Meter memory meter) private returns (uint256 room) {
        address signer = request.signer;
        mapping(uint256 => bool) storage nonces = used[signer];
        require(!nonces[request.nonce], "nonce used");
        nonces[request.nonce] = true;
        unchecked {
            for (uint256 i; i < job.joined; i++) job.standard += shareOf(job.pools[i]);
        }
        room = request.gas + CALL_ROOM + 3 * (request.data.length >> 5);
        if (request.value != 0) {
            room += VALUE_ROOM;
            if (request.to.codehash == 0) grow(job.opening = 2 * MARK | uint160(request.to), 0, 1);
        }
        bill(job, meter);
        uint256 worst = job.standard + (HOLD_ROOM + room) * ONE;
        uint256 held = request.value + request.price * roundUp(worst > job.floor ? worst : job.floor);
        require(held <= balanceOf(signer), "balance too low");
        slots[signer] -= held;
        job.held = held;
        bill(job, meter);
    }

    // Copies no return data, whose size is the target's choice. Returns 1 if the call succeeds.
    function forward(Request calldata request, Job memory job, Meter memory meter) private returns (uint256 success) {
        bytes calldata data = request.data;
        (address signer, address to) = (request.signer, request.to);
        // Only the first payment creates the account, and an earlier target may have done so.
        if (job.opening != 0 && to.codehash == 0) {
            meter.last -= NEW_ACCOUNT;
            grow(job.opening, NEW_ACCOUNT, 0);
        }
        (uint256 amount, uint256 limit) = (request.value, request.gas);
        assembly {
            let scratch := mload(64)
            calldatacopy(scratch, data.offset, data.length)
            mstore(add(scratch, data.length), shl(96, signer))
            success := call(limit, to, amount, scratch, add(data.length, 20), 0, 0)
        }
        job.held -= success * amount;
        bill(job, meter);
    }

    // The charges must be fixed before this is done, so it cannot be metered. It is made to cost what was charged for
    // it instead, and it ends the call.
    function settle(Signed[] calldata batch, Job[] memory jobs, Meter memory meter, uint256[] memory out) private {
        unchecked {
            uint256 end = meter.last - SETTLE_BATCH - jobs.length * SETTLE_EACH;
            bool atFloor = meter.start - end + UNMETERED < 6 * meter.tokens;
            uint256 earned = 0;
            for (uint256 i; i < jobs.length; i++) {
                Job memory job = jobs[i];
                if (job.opening != 0) job.standard += shareOf(job.opening);
                uint256 charge = roundUp(atFloor ? job.floor : job.standard);
                out[i + 3] = charge;
                earned += pay(batch[i].request, job.held, charge, (out[0] >> i) & 1 == 1);
            }
            slots[meter.relayer] += earned;
            while (gasleft() > end) {}
        }
        assembly {
            return(add(out, 32), shl(5, mload(out)))
        }
    }

    function pay(Request calldata request, uint256 held, uint256 charge, bool success) private returns (uint256 fee) {
        address signer = request.signer;
        unchecked {
            fee = request.price * charge;
            slots[signer] += held - fee;
        }
        emit Relayed(signer, request.nonce, msg.sender, success, fee);
    }

    function bill(Job memory job, Meter memory meter) private view {
        unchecked {
            job.standard += lap(meter) * ONE;
        }
    }

    function lap(Meter memory meter) private view returns (uint256 spent) {
        uint256 left = gasleft();
        unchecked {
            spent = meter.last - left;
        }
        meter.last = left;
    }

    function domain() private view returns (bytes32) {
        bytes32 name = keccak256("GasRelay");
        return keccak256(abi.encode(DOMAIN_TYPEHASH, name, keccak256("1"), block.chainid, address(this)));
    }

    function byKey(address signer, bytes32 digest, bytes calldata signature) private pure returns (bool) {
        if (signature.length != 65) return false;
        (bytes32 r, bytes32 s) = abi.decode(signature, (bytes32, bytes32));
        return uint256(s) <= HALF_ORDER && signer != address(0)
            && ecrecover(digest, uint8(signature[64]), r, s) == signer;
    }

    function byWallet(Request calldata request, bytes32 digest, bytes calldata signature) private view returns (bool) {
        address wallet = request.signer;
        if (wallet.code.length == 0) return false;
        bytes memory query = abi.encodeWithSelector(APPROVED, digest, signature);
        uint256 limit = request.checkGas;
        bool answered;
        bytes32 answer;
        // Only one word is copied, however much the wallet returns.
        assembly {
            answered := staticcall(limit, wallet, add(query, 32), mload(query), 0, 32)
            answered := and(answered, gt(returndatasize(), 31))
            answer := mload(0)
            mstore(64, query)
        }
        return answered && answer == bytes32(APPROVED);
    }

    // Counts a word at a time. A part of a word can only come first.
    function countTokens(uint256 from, uint256 to) private pure returns (uint256 tokens) {
        assembly {
            let nonzero := 0
            let i := add(from, mod(sub(to, from), 32))
            let word := shr(sub(256, shl(3, sub(i, from))), calldataload(from))
            for {} 1 { i := add(i, 32) } {
                // Each byte becomes 1 unless it is zero; the product then sums them in the top byte.
                let flags := and(shr(7, or(add(and(word, SEVEN_BITS), SEVEN_BITS), word)), LOW_BITS)
                nonzero := add(nonzero, shr(248, mul(flags, LOW_BITS)))
                if eq(i, to) { break }
                word := calldataload(i)
            }
            tokens := add(sub(to, from), mul(3, nonzero))
        }
    }

    function wordAt(uint256 position) private pure returns (uint256 word) {
        assembly { word := calldataload(position) }
    }

    function freeMemory() private pure returns (uint256 pointer) {
        assembly { pointer := mload(64) }
    }

    function release(uint256 pointer) private pure {
        assembly { mstore(64, pointer) }
    }

    function padded(uint256 length) private pure returns (uint256) {
        return (length + 31) >> 5 << 5;
    }

    function roundUp(uint256 share) private pure returns (uint256) {
        unchecked {
            return share / ONE + 1;
        }
    }
}
