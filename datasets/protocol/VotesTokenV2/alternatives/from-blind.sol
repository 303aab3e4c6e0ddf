// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
// Model-written from the prompt alone: the code of blind/2.md. Nothing was mended.
pragma solidity ^0.8.24;

// The second version of TokenV1, which adds delegation and past votes.
//
// An account is one word:
//     0..95 balance | 96..135 nonce | 136..175 V1's lastSent (stale, ignored) | 176..255 zero in V1
// Until an address takes part in a call to `delegate`, its votes are its balance, and its account holds its history:
//     176..206 newest entry | 207..237 that entry's jump | 238..242 that entry's height | 243..244 next chunk
// From then on it is "linked". Its votes and history are in a tally, at the same bits, and its account holds:
//     176..207 id of its own tally | 208..239 id of its delegate's tally | 255 LINKED
//
// Each movement of votes writes one record, which holds an entry for each of the two voters:
//     0..66 the loser's entry | 67..133 the gainer's entry | 134..223 amount | 224..255 block number
// An entry is named by a 31-bit ref, (record index << 1) | (1 for the gainer), where zero means none. It holds:
//     0..30 the voter's previous entry | 31..61 payload | 62..66 tag
//
// A voter's entries form perfect binary trees in post-order (a skew-binary list). An entry's jump is the entry just
// before its subtree.
//   - Tags 3..31 are inner nodes of height tag - 2. The payload is the jump.
//   - Tags 0..2 are leaves, whose jump is the previous entry. The payload is 30-bit chunk number `tag` of the votes
//     after the entry. Leaves take the chunks in turn, and three chunks are enough because 1e27 < 2^90.
contract VotesTokenV2 {
    bytes32 private constant DOMAIN =
        keccak256("EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)");
    bytes32 private constant PERMIT =
        keccak256("Permit(address owner,address spender,uint256 value,uint256 nonce,uint256 deadline)");
    bytes32 private constant VERSION_SLOT = keccak256("token.proxy.version");
    uint8 public constant decimals = 18;

    // Positions in accounts and tallies.
    uint256 private constant NONCE_AT = 96;
    uint256 private constant HEAD_AT = 176;
    uint256 private constant JUMP_AT = 207;
    uint256 private constant HEIGHT_AT = 238;
    uint256 private constant PHASE_AT = 243;
    uint256 private constant OWN_AT = 176;
    uint256 private constant DELEGATE_AT = 208;

    // Positions in records and entries.
    uint256 private constant GAINER_AT = 67;
    uint256 private constant AMOUNT_AT = 134;
    uint256 private constant BLOCK_AT = 224;
    uint256 private constant PAYLOAD_AT = 31;
    uint256 private constant TAG_AT = 62;

    // Masks of fields in place.
    uint256 private constant NONCE = (2 ** 40 - 1) << 96;
    uint256 private constant HISTORY = (2 ** 69 - 1) << 176;
    uint256 private constant DELEGATE = (2 ** 32 - 1) << 208;
    uint256 private constant LINKED = 2 ** 255;

    // Masks of fields that have been shifted down.
    uint256 private constant CHUNK = 2 ** 30 - 1;
    uint256 private constant REF = 2 ** 31 - 1;
    uint256 private constant ENTRY = 2 ** 67 - 1;
    uint256 private constant AMOUNT = 2 ** 90 - 1;

    // V1's layout. The two counters use spare bytes in the slot of totalSupply, which is never zero.
    address public guardian;
    string public name;
    string public symbol;
    uint96 public totalSupply;
    bool public paused;
    uint32 private recordCount;
    uint32 private tallyCount;
    mapping(address => uint256) private accounts;
    mapping(address => mapping(address => uint256)) public allowance;
    bytes32 private nameHash;

    // New slots. Indexes and ids start at 1.
    mapping(uint256 => uint256) private records;
    mapping(uint256 => uint256) private tallies;
    mapping(uint256 => address) private tallyOwners;

    event Transfer(address indexed from, address indexed to, uint256 value);
    event Approval(address indexed owner, address indexed spender, uint256 value);

    // ---- The guardian

    modifier onlyGuardian() {
        require(msg.sender == guardian, "not the guardian");
        _;
    }

    function setPaused(bool stop) external onlyGuardian {
        paused = stop;
    }

    function setGuardian(address next) external onlyGuardian {
        guardian = next;
    }

    // ---- Holders

    function transfer(address to, uint256 value) external returns (bool) {
        move(msg.sender, to, value);
        return true;
    }

    function transferFrom(address from, address to, uint256 value) external returns (bool) {
        uint256 allowed = allowance[from][msg.sender];
        if (allowed != type(uint256).max) allowance[from][msg.sender] = allowed - value;
        move(from, to, value);
        return true;
    }

    function approve(address spender, uint256 value) external returns (bool) {
        allow(msg.sender, spender, value);
        return true;
    }

    function permit(address owner, address spender, uint256 value, uint256 deadline, uint8 v, bytes32 r, bytes32 s)
        external
    {
        require(block.timestamp <= deadline, "expired");
        bytes32 hash = keccak256(abi.encode(PERMIT, owner, spender, value, useNonce(owner), deadline));
        address signer = ecrecover(keccak256(abi.encodePacked("\x19\x01", DOMAIN_SEPARATOR(), hash)), v, r, s);
        require(signer != address(0) && signer == owner, "bad signature");
        allow(owner, spender, value);
    }

    // Withdraws all of the caller's permits whose nonce is below `next`.
    function cancelPermits(uint40 next) external {
        require(next > nonceOf(msg.sender), "already spent");
        setNonce(msg.sender, next);
    }

    function delegate(address to) external {
        require(to != address(0), "no delegate");
        uint256 target = uint32(link(to) >> OWN_AT);
        uint256 account = link(msg.sender);
        uint256 source = delegateId(account);
        if (source == target) return;
        accounts[msg.sender] = (account & ~DELEGATE) | (target << DELEGATE_AT);

        uint256 value = uint96(account);
        if (value == 0) return;
        uint256 ref = nextRef();
        uint256 lost;
        uint256 gained;
        (tallies[source], lost) = append(tallies[source] - value, ref);
        (tallies[target], gained) = append(tallies[target] + value, ref | 1);
        writeRecord(ref, value, lost, gained);
    }

    // ---- Views

    function balanceOf(address who) external view returns (uint256) {
        return uint96(accounts[who]);
    }

    function nonces(address who) external view returns (uint256) {
        return nonceOf(who);
    }

    function DOMAIN_SEPARATOR() public view returns (bytes32) {
        return keccak256(abi.encode(DOMAIN, nameHash, keccak256("1"), block.chainid, address(this)));
    }

    function delegates(address holder) external view returns (address) {
        uint256 id = delegateId(accounts[holder]);
        return id == 0 ? holder : tallyOwners[id];
    }

    function getVotes(address voter) external view returns (uint256) {
        return uint96(votesWord(voter));
    }

    function getPastVotes(address voter, uint256 blockNumber) external view returns (uint256) {
        require(blockNumber >= upgradeBlock() && blockNumber < block.number, "block out of range");
        uint256 word = votesWord(voter);
        uint256 votes = uint96(word);
        uint256 ref = (word >> HEAD_AT) & REF;

        uint256 anchor = findAnchor(ref, blockNumber);
        if (anchor != 0) (ref, votes) = (anchor, votesAfter(anchor));

        // Undo the few entries, at most seven, that still lie after the block.
        while (isLater(ref, blockNumber)) {
            uint256 record = records[ref >> 1];
            unchecked {
                votes -= changeOf(record, ref);
            }
            ref = entryOf(record, ref) & REF;
        }
        return votes;
    }

    // ---- Accounts

    function allow(address owner, address spender, uint256 value) private {
        allowance[owner][spender] = value;
        emit Approval(owner, spender, value);
    }

    function nonceOf(address who) private view returns (uint40) {
        return uint40(accounts[who] >> NONCE_AT);
    }

    function setNonce(address who, uint40 nonce) private {
        accounts[who] = (accounts[who] & ~NONCE) | (uint256(nonce) << NONCE_AT);
    }

    function useNonce(address who) private returns (uint40 nonce) {
        nonce = nonceOf(who);
        setNonce(who, nonce + 1); // Panics at the last nonce, as V1 does.
    }

    function move(address from, address to, uint256 value) private {
        require(!paused, "paused");
        require(to != address(0), "no recipient");
        uint256 sender = accounts[from];
        require(value <= uint96(sender), "too little");

        if (value != 0 && from != to) {
            // Balances and votes stay between zero and the supply, so nothing carries into another field.
            unchecked {
                sender -= value;
                uint256 recipient = accounts[to] + value;
                uint256 source = delegateId(sender);
                uint256 target = delegateId(recipient);
                if (source == 0 || source != target) {
                    uint256 ref = nextRef();
                    uint256 lost;
                    uint256 gained;
                    if (source == 0) (sender, lost) = append(sender, ref);
                    else (tallies[source], lost) = append(tallies[source] - value, ref);
                    if (target == 0) (recipient, gained) = append(recipient, ref | 1);
                    else (tallies[target], gained) = append(tallies[target] + value, ref | 1);
                    writeRecord(ref, value, lost, gained);
                }
                accounts[from] = sender;
                accounts[to] = recipient;
            }
        }
        emit Transfer(from, to, value);
    }

    // Moves the votes and history of `who` to a tally, unless that has been done, and returns its account.
    function link(address who) private returns (uint256 account) {
        account = accounts[who];
        if ((account & LINKED) == 0) {
            uint256 id = ++tallyCount;
            // The flag keeps the tally from ever being zero, so no transfer pays to create it.
            tallies[id] = LINKED | (account & HISTORY) | (account & AMOUNT);
            tallyOwners[id] = who;
            account = (account & ~HISTORY) | LINKED | (id << OWN_AT) | (id << DELEGATE_AT);
            accounts[who] = account;
        }
    }

    // The id of the tally that an account's balance counts toward, or zero if the account is not linked.
    function delegateId(uint256 account) private pure returns (uint256) {
        return (account & LINKED) == 0 ? 0 : (account & DELEGATE) >> DELEGATE_AT;
    }

    // The account or tally that holds the votes and history of `voter`.
    function votesWord(address voter) private view returns (uint256) {
        uint256 account = accounts[voter];
        return (account & LINKED) == 0 ? account : tallies[uint32(account >> OWN_AT)];
    }

    // The proxy's Version.since.
    function upgradeBlock() private view returns (uint256) {
        bytes32 position = VERSION_SLOT;
        uint256 version;
        assembly {
            version := sload(position)
        }
        return uint64(version >> 160);
    }

    // ---- Writing history

    // Reserves a record, and returns the ref of its loser's entry.
    function nextRef() private returns (uint256) {
        unchecked {
            uint256 index = ++recordCount;
            require(index < 2 ** 30, "history full");
            return index << 1;
        }
    }

    function writeRecord(uint256 ref, uint256 value, uint256 lost, uint256 gained) private {
        records[ref >> 1] = lost | (gained << GAINER_AT) | (value << AMOUNT_AT) | (block.number << BLOCK_AT);
    }

    // Makes `ref` the newest entry of `word`, which already holds the new votes. Returns the new word and the entry.
    function append(uint256 word, uint256 ref) private view returns (uint256 updated, uint256 entry) {
        unchecked {
            uint256 head = (word >> HEAD_AT) & REF;
            uint256 jump = (word >> JUMP_AT) & REF;
            uint256 phase = (word >> PHASE_AT) & 3;
            uint256 height;

            if (jump != 0) {
                // If the two newest trees are equally high, the new entry becomes their parent.
                (height, jump) = shapeOf(entryOf(records[jump >> 1], jump));
                height = height == ((word >> HEIGHT_AT) & 31) ? height + 1 : 0;
            }

            if (height != 0) {
                entry = head | (jump << PAYLOAD_AT) | ((height + 2) << TAG_AT);
            } else {
                entry = head | (((word >> (30 * phase)) & CHUNK) << PAYLOAD_AT) | (phase << TAG_AT);
                jump = head;
                phase = (phase + 1) % 3;
            }

            updated = (word & ~HISTORY) | (ref << HEAD_AT) | (jump << JUMP_AT);
            updated |= (height << HEIGHT_AT) | (phase << PHASE_AT);
        }
    }

    // ---- Reading history

    // Searches back from `ref` for the oldest entry after the block, and returns the last entry of height two or more
    // on the way. Returns zero if there was none, in which case at most six entries lie after the block.
    function findAnchor(uint256 ref, uint256 blockNumber) private view returns (uint256 anchor) {
        while (isLater(ref, blockNumber)) {
            uint256 entry = entryOf(records[ref >> 1], ref);
            (uint256 height, uint256 jump) = shapeOf(entry);
            if (height >= 2) anchor = ref;
            ref = isLater(jump, blockNumber) ? jump : entry & REF;
        }
    }

    // The votes just after an entry of height two or more. Such an entry has at least four leaves below it.
    function votesAfter(uint256 ref) private view returns (uint256 votes) {
        uint256[3] memory chunks;
        uint256[3] memory offsets; // The result less the votes after each leaf, modulo 2^256.
        unchecked {
            uint256 drift;
            uint256 found;
            while (found < 3) {
                uint256 record = records[ref >> 1];
                uint256 entry = entryOf(record, ref);
                uint256 tag = entry >> TAG_AT;
                if (tag < 3) {
                    chunks[tag] = (entry >> PAYLOAD_AT) & CHUNK;
                    offsets[tag] = drift;
                    ++found;
                }
                drift += changeOf(record, ref);
                ref = entry & REF;
            }

            // Each round carries the known low bits to a leaf, adds that leaf's chunk, and carries them back.
            for (uint256 i = 0; i < 3; ++i) {
                uint256 known = 30 * i;
                uint256 low = (votes - offsets[i]) & ((uint256(1) << known) - 1);
                votes = (low | (chunks[i] << known)) + offsets[i];
            }
        }
    }

    // False for the zero ref, because record 0 is never written.
    function isLater(uint256 ref, uint256 blockNumber) private view returns (bool) {
        return (records[ref >> 1] >> BLOCK_AT) > blockNumber;
    }

    function entryOf(uint256 record, uint256 ref) private pure returns (uint256) {
        return ((ref & 1) == 0 ? record : record >> GAINER_AT) & ENTRY;
    }

    function shapeOf(uint256 entry) private pure returns (uint256 height, uint256 jump) {
        uint256 tag = entry >> TAG_AT;
        if (tag < 3) return (0, entry & REF);
        unchecked {
            return (tag - 2, (entry >> PAYLOAD_AT) & REF);
        }
    }

    // What an entry added to its voter's votes, modulo 2^256.
    function changeOf(uint256 record, uint256 ref) private pure returns (uint256) {
        uint256 amount = (record >> AMOUNT_AT) & AMOUNT;
        unchecked {
            return (ref & 1) == 0 ? 0 - amount : amount;
        }
    }
}
