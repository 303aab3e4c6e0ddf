// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {TokenProxy} from "src/TokenProxy.sol";

// A transfer can afford one new word, so its two voters share a record: block (32 bits), amount (90), two entries (67).
// An entry points to its voter's previous one (31 bits: the record, and 1 for the side that gains) and has a note (36).
// Every fourth entry of a voter is an anchor, whose note is a jump to an older anchor (31) and the jump's level (5).
// The notes of the three between hold the high, middle and low 30 bits of the votes after each.
contract VotesTokenV2 {
    // What `data` is: left over from V1, the holder's own trail, or the desk at which the balance votes.
    enum Kind { Untouched, Alone, AtDesk }

    // A trail is the last anchor's note (36 bits), that anchor (31), the last entry (31), and the entries since (2).
    struct Account { uint96 balance; uint40 nonce; uint112 data; Kind kind; }
    // A party to a delegation keeps its votes at a desk. `open` keeps the word from being zero, and dear to write.
    struct Desk { uint96 votes; uint112 trail; bool open; }

    bytes32 private constant DOMAIN =
        keccak256("EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)");
    bytes32 private constant PERMIT =
        keccak256("Permit(address owner,address spender,uint256 value,uint256 nonce,uint256 deadline)");
    uint256 private constant THIRD = 0x3fffffff;
    uint256 private constant POINTER = 0x7fffffff;
    uint256 private constant NOTE = 0xfffffffff;
    uint256 private constant AMOUNT = 0x3ffffffffffffffffffffff;
    uint8 public constant decimals = 18;

    address public guardian;
    string public name;
    string public symbol;
    uint96 public totalSupply;
    bool public paused;
    uint32 private recordCount; // in a word that is never zero, and that a transfer reads anyway
    uint32 private deskCount;
    mapping(address => Account) private accounts;
    mapping(address => mapping(address => uint256)) public allowance;
    bytes32 private nameHash;
    mapping(uint256 => uint256) private records;
    mapping(uint256 => Desk) private desks;
    mapping(uint256 => address) private ownerOfDesk;
    mapping(address => uint32) private deskOf;

    event Transfer(address indexed from, address indexed to, uint256 value);
    event Approval(address indexed owner, address indexed spender, uint256 value);

    modifier onlyGuardian() {
        require(msg.sender == guardian, "not the guardian");
        _;
    }

    function setPaused(bool stop) external onlyGuardian { paused = stop; }
    function setGuardian(address next) external onlyGuardian { guardian = next; }
    function balanceOf(address who) external view returns (uint256) { return accounts[who].balance; }
    function nonces(address who) external view returns (uint256) { return accounts[who].nonce; }
    function getVotes(address who) external view returns (uint256 votes) { (votes,) = standing(who); }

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
        emit Approval(msg.sender, spender, allowance[msg.sender][spender] = value);
        return true;
    }

    function permit(address owner, address spender, uint256 value, uint256 deadline, uint8 v, bytes32 r, bytes32 s)
        external
    {
        require(block.timestamp <= deadline, "expired");
        bytes32 hash = keccak256(abi.encode(PERMIT, owner, spender, value, accounts[owner].nonce++, deadline));
        address signer = ecrecover(keccak256(abi.encodePacked("\x19\x01", DOMAIN_SEPARATOR(), hash)), v, r, s);
        require(signer != address(0) && signer == owner, "bad signature");
        emit Approval(owner, spender, allowance[owner][spender] = value);
    }

    function cancelPermits(uint40 next) external {
        require(next > accounts[msg.sender].nonce, "already spent");
        accounts[msg.sender].nonce = next;
    }

    function DOMAIN_SEPARATOR() public view returns (bytes32) {
        return keccak256(abi.encode(DOMAIN, nameHash, keccak256("1"), block.chainid, address(this)));
    }

    function delegate(address to) external {
        require(to != address(0), "no delegate");
        openDesk(msg.sender);
        openDesk(to);
        Account storage account = accounts[msg.sender];
        uint256 id = ++recordCount;
        uint256 lost = post(account, id * 2, account.balance);
        account.data = deskOf[to];
        store(id, account.balance, lost, post(account, id * 2 + 1, account.balance));
    }

    function delegates(address who) external view returns (address) {
        return accounts[who].kind == Kind.AtDesk ? ownerOfDesk[accounts[who].data] : who;
    }

    // Undoes entries, newest first. A jump spoils `votes`, and the next three notes mend it from the low bits up.
    function getPastVotes(address who, uint256 number) external view returns (uint256) {
        require(number < block.number && number >= TokenProxy(address(this)).upgradedAt(), "no such block");
        (uint256 votes, uint256 trail) = standing(who);
        (uint256 entry, uint256 phase, uint256 redo) = (trail >> 2 & POINTER, trail & 3, 0);
        while (entry != 0) {
            (uint256 record, uint256 half) = read(entry);
            bool later = record >> 224 > number;
            if (phase != 0) {
                uint256 shift = 90 - 30 * phase;
                votes = votes & ~(THIRD << shift) | (half & THIRD) << shift;
            } else if (!later) {
                break;
            } else if (records[(half & NOTE) >> 6] >> 224 > number) {
                entry = (half & NOTE) >> 5;
                continue;
            }
            unchecked {
                uint256 change = entry & 1 == 1 ? record >> 134 : 0 - (record >> 134); // only 90 bits count
                votes -= change;
                if (!later) redo += change;
                (entry, phase) = (half >> 36 & POINTER, (phase - 1) & 3);
            }
        }
        unchecked { return (votes + redo) & AMOUNT; }
    }

    function move(address from, address to, uint256 value) private {
        (Account storage sender, Account storage recipient) = (accounts[from], accounts[to]);
        require(!paused && to != address(0) && value <= sender.balance, "refused");
        emit Transfer(from, to, value);
        if (value == 0) return;
        unchecked {
            uint256 id = ++recordCount;
            sender.balance -= uint96(value);
            uint256 lost = post(sender, id * 2, value);
            recipient.balance += uint96(value);
            store(id, value, lost, post(recipient, id * 2 + 1, value));
        }
    }

    function store(uint256 id, uint256 value, uint256 lost, uint256 gained) private {
        records[id] = block.number << 224 | value << 134 | gained << 67 | lost;
    }

    // Adds an entry to the history of the voter for `account`, whose balance is already the new one.
    function post(Account storage account, uint256 entry, uint256 value) private returns (uint256 half) {
        (Kind kind, uint256 trail) = (account.kind, account.data);
        if (kind == Kind.AtDesk) {
            Desk storage desk = desks[trail];
            uint256 votes = desk.votes;
            unchecked { votes = entry & 1 == 1 ? votes + value : votes - value; }
            (trail, half) = extend(desk.trail, entry, votes);
            (desk.votes, desk.trail) = (uint96(votes), uint112(trail));
        } else {
            (trail, half) = extend(kind == Kind.Alone ? trail : 0, entry, account.balance);
            (account.data, account.kind) = (uint112(trail), Kind.Alone);
        }
    }

    // Two jumps of one level merge into one of the next, so an anchor costs one read and a search is logarithmic.
    function extend(uint256 trail, uint256 entry, uint256 votes) private view returns (uint256, uint256) {
        unchecked {
            (uint256 phase, uint256 previous) = ((trail & 3) + 1, (trail >> 2 & POINTER) << 36);
            if (phase < 4) return (trail >> 33 << 33 | entry << 2 | phase, previous | votes >> 90 - 30 * phase & THIRD);
            (, uint256 older) = read(trail >> 69);
            uint256 note = older & 31 == trail >> 64 & 31 ? (older & NOTE) + 1 : (trail >> 33 & POINTER) << 5 | 1;
            return (note << 64 | entry << 33 | entry << 2, previous | note);
        }
    }

    function read(uint256 entry) private view returns (uint256 record, uint256 half) {
        record = records[entry >> 1];
        half = entry & 1 == 1 ? record >> 67 : record;
    }

    function standing(address who) private view returns (uint96 votes, uint112 trail) {
        Account storage account = accounts[who];
        if (account.kind == Kind.AtDesk) return (desks[deskOf[who]].votes, desks[deskOf[who]].trail);
        return (account.balance, account.kind == Kind.Alone ? account.data : 0);
    }

    function openDesk(address who) private {
        if (accounts[who].kind == Kind.AtDesk) return;
        (uint96 votes, uint112 trail) = standing(who);
        uint32 id = ++deskCount;
        (desks[id], ownerOfDesk[id], deskOf[who]) = (Desk(votes, trail, true), who, id);
        (accounts[who].data, accounts[who].kind) = (id, Kind.AtDesk);
    }
}
