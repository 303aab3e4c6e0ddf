// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
// Model-written from the prompt alone: the code of blind/1.md. Nothing was mended.
pragma solidity ^0.8.24;

import {Request, Signed, REQUEST_TYPEHASH} from "src/Request.sol";

// A request's cost is the sum of:
//  - its calldata, and a scheduled upper bound on the relay's work for it;
//  - the measured gas of the calls to its wallet and target, which are warmed first;
//  - an equal share of what it has in common with others: the transaction, its signer, its target.
// The unspent part of the schedule is burned, so the costs add up to the transaction's cost. If the
// calldata floor (EIP-7623) is higher, each request pays its own part of the floor instead.
//
// Gas and funds for the worst case are secured before any target runs, so no target can revert a batch.
contract GasRelay {
    event Relayed(address indexed signer, uint256 indexed nonce, address indexed relayer, bool success, uint256 fee);

    error NotDirect();
    error BadEncoding();
    error BadRequest();
    error BadSignature();
    error NonceUsed();
    error InsufficientBalance();
    error InsufficientGas();
    error TransferFailed();

    struct Job {
        uint256 cost; // the charge if the floor does not apply
        uint256 floorCost; // the charge if it does
        uint256 signerGas; // shared by all of the signer's requests
        uint256 reserve; // wei set aside from the signer's balance
        bool newTarget; // sends value to an account that was empty as the transaction began
        bool success;
    }

    uint256 private constant MAX_BATCH = 32;
    uint256 private constant MAX_SIGNATURE = 1024;
    uint256 private constant MAX_CALLDATA = 131_072; // keeps memory costs within WORD_GAS
    uint256 private constant HALF_ORDER = 0x7FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF5D576E7357A4501DDFE92F46681B20A0;

    // Prague's prices.
    uint256 private constant TX_GAS = 21_000;
    uint256 private constant TOKEN_GAS = 4;
    uint256 private constant FLOOR_TOKEN_GAS = 10;
    uint256 private constant NEW_SLOT_GAS = 22_100;
    uint256 private constant OLD_SLOT_GAS = 5_000;
    uint256 private constant ACCOUNT_GAS = 5_200; // a cold account and its cold delegate
    uint256 private constant VALUE_GAS = 9_000;
    uint256 private constant NEW_ACCOUNT_GAS = 25_000;

    // Upper bounds on the relay's own work.
    uint256 private constant BATCH_GAS = 6_000;
    uint256 private constant REQUEST_GAS = 23_000;
    uint256 private constant WORD_GAS = 200; // counting, hashing, copying and memory, for a word of calldata
    uint256 private constant RECOVER_GAS = 4_500;
    uint256 private constant CALL_GAS = 500; // a measured warm call, without the callee's gas
    uint256 private constant UNMETERED_GAS = 900; // before the first reading of gas and after the last

    // Never spent: SSTORE needs more than 2,300 gas to be left.
    uint256 private constant SPARE_GAS = 2_500;

    // An account's word is its balance plus HOLD for each settlement that is pending on it. A held word
    // cannot return to its original value, so later writes stay cheap whatever targets deposit or withdraw.
    uint256 private constant HOLD = 1 << 192;

    mapping(address => uint256) private accounts;
    mapping(address => mapping(uint256 => bool)) public used;

    // ---------------------------------------------------------------- Accounts

    function deposit(address account) external payable {
        accounts[account] += msg.value;
    }

    function withdraw(uint256 amount) external {
        uint256 account = accounts[msg.sender];
        if (account % HOLD < amount) revert InsufficientBalance();
        accounts[msg.sender] = account - amount;
        (bool ok,) = msg.sender.call{value: amount}("");
        if (!ok) revert TransferFailed();
    }

    function balanceOf(address account) external view returns (uint256) {
        return accounts[account] % HOLD;
    }

    function cancel(uint256 nonce) external {
        used[msg.sender][nonce] = true;
    }

    // ---------------------------------------------------------------- Relaying

    function relay(Signed[] calldata batch) external returns (uint256 successes, uint256[] memory charges) {
        uint256 gasLimit = gasleft();
        // This also rules out reentry.
        if (msg.sender != tx.origin || msg.sender.code.length != 0) revert NotDirect();

        Job[] memory jobs;
        {
            uint256 intrinsic;
            (jobs, intrinsic) = _parse(batch.length);
            gasLimit += intrinsic; // now the transaction's limit, less the dispatcher's gas
        }

        _verifyAll(batch, jobs);
        _reserveAll(batch, jobs, gasLimit);
        successes = _executeAll(batch, jobs);

        uint256 total;
        (charges, total) = _settleAll(batch, jobs);

        // Encode the result in place, burn the rest of the schedule, and return at a small constant cost.
        uint256 goal = gasLimit + UNMETERED_GAS - total;
        assembly {
            let p := sub(charges, 64)
            let size := add(96, shl(5, mload(charges)))
            mstore(p, successes)
            mstore(add(p, 32), 64)
            for {} gt(gas(), goal) {} {}
            return(p, size)
        }
    }

    // ---------------------------------------------------------------- 1. Check and price the calldata

    function _parse(uint256 n) private view returns (Job[] memory jobs, uint256 intrinsic) {
        if (n == 0 || n > MAX_BATCH || _word(4) != 32 || msg.data.length > MAX_CALLDATA) revert BadEncoding();
        jobs = new Job[](n);
        unchecked {
            // The header has 68 bytes. Its last four are 0, 0, 0 and n, which make 7 tokens.
            uint256 tokens = _tokens(0, 64) + 7;
            intrinsic = TX_GAS + TOKEN_GAS * tokens;
            uint256 baseCost = _share(intrinsic + BATCH_GAS + _slotGas(msg.sender), n) + REQUEST_GAS + NEW_SLOT_GAS;
            uint256 baseFloor = _share(TX_GAS + FLOOR_TOKEN_GAS * tokens, n);

            uint256 pos = 68 + 32 * n;
            for (uint256 i; i < n; ++i) {
                uint256 end;
                (end, tokens) = _parseItem(68 + 32 * i, pos);
                Job memory job = jobs[i];
                job.cost = WORD_GAS * ((end - pos) / 32 + 1) + TOKEN_GAS * tokens + baseCost;
                job.floorCost = FLOOR_TOKEN_GAS * tokens + baseFloor;
                intrinsic += TOKEN_GAS * tokens;
                pos = end;
            }
            if (pos != msg.data.length) revert BadEncoding();
        }
    }

    // Requires a canonical `Signed` at `pos`, with its offset at `head`.
    function _parseItem(uint256 head, uint256 pos) private pure returns (uint256 end, uint256 tokens) {
        unchecked {
            uint256 signaturePos = _skipBytes(pos + 384);
            end = _skipBytes(signaturePos);
            if (
                _word(head) != pos - 68 || _word(pos) != 64 || _word(pos + 32) != signaturePos - pos
                    || _word(pos + 352) != 320 || ((_word(pos + 64) | _word(pos + 96) | _word(pos + 128)) >> 160) != 0
            ) revert BadEncoding();
            tokens = _tokens(head, head + 32) + _tokens(pos, end);
        }
    }

    // Requires zero-padded `bytes` at `pos`, and returns where they end.
    function _skipBytes(uint256 pos) private pure returns (uint256 end) {
        unchecked {
            uint256 size = _word(pos);
            if (size > msg.data.length) revert BadEncoding();
            end = pos + 32 + ((size + 31) / 32) * 32;
            uint256 tail = size % 32;
            if (tail != 0 && (_word(end - 32) << (8 * tail)) != 0) revert BadEncoding();
        }
    }

    // The tokens in whole words of calldata: 1 for a zero byte, 4 for any other.
    function _tokens(uint256 start, uint256 end) private pure returns (uint256 tokens) {
        assembly ("memory-safe") {
            let ones := div(not(0), 255)
            let low := mul(ones, 0x7f)
            let nonzero := 0
            for { let p := start } lt(p, end) { p := add(p, 32) } {
                let w := calldataload(p)
                // Turn each nonzero byte into 1, then sum the bytes into the top one.
                w := and(shr(7, or(add(and(w, low), low), w)), ones)
                nonzero := add(nonzero, shr(248, mul(w, ones)))
            }
            tokens := add(sub(end, start), mul(3, nonzero))
        }
    }

    function _word(uint256 pos) private pure returns (uint256 w) {
        assembly ("memory-safe") {
            w := calldataload(pos)
        }
    }

    // ---------------------------------------------------------------- 2. Verify

    // Writes no storage, so every wallet sees the state in which the transaction began.
    function _verifyAll(Signed[] calldata batch, Job[] memory jobs) private {
        bytes32 domain = keccak256(
            abi.encode(
                keccak256("EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)"),
                keccak256("GasRelay"),
                keccak256("1"),
                block.chainid,
                address(this)
            )
        );
        for (uint256 i; i < batch.length; ++i) {
            _verify(batch[i], jobs[i], domain);
        }
    }

    function _verify(Signed calldata item, Job memory job, bytes32 domain) private {
        Request calldata r = item.request;
        address signer = r.signer;
        {
            address to = r.to;
            address relayer = r.relayer;
            if (block.timestamp > r.deadline || to == address(this)) revert BadRequest();
            if (relayer != address(0) && relayer != msg.sender) revert BadRequest();

            _addUser(_signerKey(signer));
            _addUser(_targetKey(to));
            job.signerGas = ACCOUNT_GAS + _slotGas(signer);
            job.newTarget = r.value != 0 && to.codehash == bytes32(0);
        }
        uint256 cost = _checkSignature(signer, _digest(r, domain), item.signature, r.checkGas);
        job.cost += cost;
    }

    // Hashes as `hashRequest` does, but without allocating memory.
    function _digest(Request calldata r, bytes32 domain) private pure returns (bytes32 digest) {
        bytes32 typehash = REQUEST_TYPEHASH;
        bytes calldata payload = r.data;
        assembly ("memory-safe") {
            let p := mload(0x40)
            calldatacopy(p, payload.offset, payload.length)
            mstore(add(p, 320), keccak256(p, payload.length))
            mstore(p, typehash)
            calldatacopy(add(p, 32), r, 288)
            mstore(add(p, 64), keccak256(p, 352))
            mstore(p, 0x1901)
            mstore(add(p, 32), domain)
            digest := keccak256(add(p, 30), 66)
        }
    }

    // Reverts unless the signature is valid. Returns the gas to charge for the check.
    function _checkSignature(address signer, bytes32 digest, bytes calldata signature, uint256 checkGas)
        private
        view
        returns (uint256 cost)
    {
        if (signature.length > MAX_SIGNATURE) revert BadSignature();
        if (signature.length == 65) {
            cost = RECOVER_GAS;
            if (_signedByKey(signer, digest, signature)) return cost;
        }
        if (_warm(signer) == 0) revert BadSignature();

        bool valid;
        assembly ("memory-safe") {
            let p := mload(0x40)
            let padded := and(add(signature.length, 31), not(31)) // the padding is known to be zero
            mstore(p, shl(224, 0x1626ba7e))
            mstore(add(p, 4), digest)
            mstore(add(p, 36), 64)
            mstore(add(p, 68), signature.length)
            calldatacopy(add(p, 100), signature.offset, padded)

            cost := add(cost, gas())
            valid := staticcall(checkGas, signer, p, add(padded, 100), 0, 32)
            cost := sub(cost, gas())

            valid := and(valid, and(gt(returndatasize(), 31), eq(mload(0), shl(224, 0x1626ba7e))))
        }
        if (!valid) revert BadSignature();
    }

    function _signedByKey(address signer, bytes32 digest, bytes calldata signature) private pure returns (bool) {
        bytes32 r;
        bytes32 s;
        uint8 v;
        assembly ("memory-safe") {
            r := calldataload(signature.offset)
            s := calldataload(add(signature.offset, 32))
            v := byte(0, calldataload(add(signature.offset, 64)))
        }
        if (signer == address(0) || uint256(s) > HALF_ORDER || (v != 27 && v != 28)) return false;
        address recovered = ecrecover(digest, v, r, s);
        return recovered == signer;
    }

    // ---------------------------------------------------------------- 3. Secure nonces, funds and gas

    function _reserveAll(Signed[] calldata batch, Job[] memory jobs, uint256 gasLimit) private {
        uint256 needed = SPARE_GAS;
        uint256 largest;
        for (uint256 i; i < batch.length; ++i) {
            Request calldata r = batch[i].request;
            needed += _reserve(r, jobs[i]);
            if (r.gas > largest) largest = r.gas;
        }
        // A call can pass on only 63/64 of the gas that is left.
        if (gasLimit < needed + largest / 63) revert InsufficientGas();
        accounts[msg.sender] += HOLD;
    }

    // Returns the most that the request's cost can come to.
    function _reserve(Request calldata r, Job memory job) private returns (uint256 worst) {
        address signer = r.signer;
        if (used[signer][r.nonce]) revert NonceUsed(); // also catches duplicates in the batch
        used[signer][r.nonce] = true;

        job.cost += _share(job.signerGas, _users(_signerKey(signer))) + _share(ACCOUNT_GAS, _users(_targetKey(r.to)));

        worst = job.cost + CALL_GAS + r.gas;
        if (r.value != 0) worst += VALUE_GAS;
        if (job.newTarget) worst += NEW_ACCOUNT_GAS;

        uint256 reserve = r.value + r.price * (worst > job.floorCost ? worst : job.floorCost);
        uint256 account = accounts[signer];
        if (account % HOLD < reserve) revert InsufficientBalance();
        accounts[signer] = account - reserve + HOLD;
        job.reserve = reserve;
    }

    // ---------------------------------------------------------------- 4. Call the targets

    function _executeAll(Signed[] calldata batch, Job[] memory jobs) private returns (uint256 successes) {
        for (uint256 i; i < batch.length; ++i) {
            if (_execute(batch[i].request, jobs[i])) successes |= uint256(1) << i;
        }
    }

    function _execute(Request calldata r, Job memory job) private returns (bool ok) {
        address to = r.to;
        _warm(to);
        // A new account costs the same even if an earlier call has created it, so that order plays no part.
        if (job.newTarget && to.codehash != bytes32(0)) job.cost += NEW_ACCOUNT_GAS;

        uint256 spent;
        (ok, spent) = _call(r.data, r.signer, to, r.value, r.gas);
        job.cost += spent;
        job.success = ok;
    }

    // Return data is never copied.
    function _call(bytes calldata payload, address signer, address to, uint256 amount, uint256 callGas)
        private
        returns (bool ok, uint256 spent)
    {
        assembly ("memory-safe") {
            let p := mload(0x40)
            calldatacopy(p, payload.offset, payload.length)
            mstore(add(p, payload.length), shl(96, signer))
            let size := add(payload.length, 20)

            spent := gas()
            ok := call(callGas, to, amount, p, size, 0, 0)
            spent := sub(spent, gas())
        }
    }

    // ---------------------------------------------------------------- 5. Settle

    // `total` is the transaction's cost before the calldata floor.
    function _settleAll(Signed[] calldata batch, Job[] memory jobs)
        private
        returns (uint256[] memory charges, uint256 total)
    {
        bool onFloor;
        {
            uint256 floorTotal;
            for (uint256 i; i < jobs.length; ++i) {
                Job memory job = jobs[i];
                total += job.cost;
                floorTotal += job.floorCost;
            }
            onFloor = floorTotal > total;
        }

        charges = new uint256[](jobs.length);
        uint256 fees;
        for (uint256 i; i < jobs.length; ++i) {
            Job memory job = jobs[i];
            if (onFloor) job.cost = job.floorCost;
            charges[i] = job.cost;
            fees += _settle(batch[i].request, job);
        }
        accounts[msg.sender] = accounts[msg.sender] + fees - HOLD;
    }

    function _settle(Request calldata r, Job memory job) private returns (uint256 fee) {
        address signer = r.signer;
        fee = r.price * job.cost;
        uint256 refund = job.reserve - fee;
        if (job.success) refund -= r.value;
        accounts[signer] = accounts[signer] + refund - HOLD;

        _clearUsers(_signerKey(signer));
        _clearUsers(_targetKey(r.to));
        emit Relayed(signer, r.nonce, msg.sender, job.success, fee);
    }

    // ---------------------------------------------------------------- Helpers

    // Warms an account and its EIP-7702 delegate, if it has one. Returns the size of the account's code.
    function _warm(address account) private view returns (uint256 size) {
        assembly ("memory-safe") {
            size := extcodesize(account)
            if eq(size, 23) {
                extcodecopy(account, 0, 0, 32)
                let designator := mload(0)
                if eq(shr(232, designator), 0xef0100) {
                    // Never true. Using the result keeps the optimizer from dropping the access.
                    if eq(extcodesize(shr(96, shl(24, designator))), not(0)) { revert(0, 0) }
                }
            }
        }
    }

    // The cost of first reading and writing an account's word. Only right before the batch writes storage.
    function _slotGas(address account) private view returns (uint256) {
        return accounts[account] == 0 ? NEW_SLOT_GAS : OLD_SLOT_GAS;
    }

    function _share(uint256 cost, uint256 count) private pure returns (uint256) {
        unchecked {
            return (cost + count - 1) / count;
        }
    }

    // Transient storage counts the batch's requests for each signer and for each target.

    function _signerKey(address signer) private pure returns (uint256) {
        return uint256(uint160(signer));
    }

    function _targetKey(address to) private pure returns (uint256) {
        return uint256(uint160(to)) | (uint256(1) << 160);
    }

    function _addUser(uint256 key) private {
        assembly ("memory-safe") {
            tstore(key, add(tload(key), 1))
        }
    }

    function _users(uint256 key) private view returns (uint256 count) {
        assembly ("memory-safe") {
            count := tload(key)
        }
    }

    function _clearUsers(uint256 key) private {
        assembly ("memory-safe") {
            tstore(key, 0)
        }
    }
}
