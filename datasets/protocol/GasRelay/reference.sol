// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.24;

import {Request, hashRequest} from "src/Request.sol";

contract GasRelay {
    bytes32 private constant DOMAIN_TYPEHASH =
        keccak256("EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)");
    bytes4 private constant APPROVED = 0x1626ba7e;
    uint256 private constant HALF_ORDER = 0x7fffffffffffffffffffffffffffffff5d576e7357a4501ddfe92f46681b20a0;
    uint256 private constant LOW_BITS = 0x0101010101010101010101010101010101010101010101010101010101010101;
    uint256 private constant SEVEN_BITS = 0x7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f7f;

    // The gas spent before the first reading of gasleft and after the last, plus half of the band.
    uint256 private constant UNMETERED = 7_200;
    // The most that the relay spends from the hold onwards: a call with value to a cold, new account, a relayer's
    // first balance, and the settlement.
    uint256 private constant ROOM = 80_000;
    // More than any balance, so a slot that holds it differs from what it held when the transaction began.
    uint256 private constant MARK = 1 << 192;

    // What is needed to work out the transaction's cost at any point of it.
    struct Meter {
        uint256 start;
        uint256 tokens; // as in EIP-7623: one for a zero byte of calldata, four for any other
    }

    mapping(address => uint256) public balanceOf;
    mapping(address => mapping(uint256 => bool)) public used;

    event Relayed(address indexed signer, uint256 indexed nonce, address indexed relayer, bool success, uint256 fee);

    function deposit(address account) external payable {
        balanceOf[account] += msg.value;
    }

    function withdraw(uint256 amount) external {
        balanceOf[msg.sender] -= amount;
        (bool sent,) = msg.sender.call{value: amount}("");
        require(sent, "ether refused");
    }

    function cancel(uint256 nonce) external {
        used[msg.sender][nonce] = true;
    }

    function relay(Request calldata request, bytes calldata signature) external returns (bool success, uint256 fee) {
        Meter memory meter = Meter(gasleft(), countTokens());
        admit(request, signature);
        bytes memory payload = abi.encodePacked(request.data, request.signer);

        // Gas and funds for the worst case are secured first, so that nothing after the call can fail.
        uint256 held = request.value + request.price * cost(meter, request.gas + ROOM);
        require(gasleft() >= request.gas + request.gas / 63 + ROOM, "too little gas");
        balanceOf[request.signer] -= held;

        success = forward(request, payload);
        fee = settle(request, meter, success ? held - request.value : held);
        emit Relayed(request.signer, request.nonce, msg.sender, success, fee);
    }

    function admit(Request calldata request, bytes calldata signature) private {
        // Only for such a caller is msg.data the transaction's. An origin with delegated code could call many times.
        require(msg.sender == tx.origin && msg.sender.code.length == 0, "not direct");
        require(keccak256(msg.data[4:]) == keccak256(abi.encode(request, signature)), "unusual encoding");
        require(request.relayer == address(0) || request.relayer == msg.sender, "another's to relay");
        require(request.to != address(this), "calls the relay");
        require(block.timestamp <= request.deadline, "expired");
        require(!used[request.signer][request.nonce], "nonce used");
        require(signature.length <= 1024, "signature too long");
        used[request.signer][request.nonce] = true;

        bytes32 domain =
            keccak256(abi.encode(DOMAIN_TYPEHASH, keccak256("GasRelay"), keccak256("1"), block.chainid, address(this)));
        bytes32 digest = keccak256(abi.encodePacked(hex"1901", domain, hashRequest(request)));
        require(byKey(request.signer, digest, signature) || byWallet(request, digest, signature), "bad signature");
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
        }
        return answered && answer == bytes32(APPROVED);
    }

    // Copies no return data, whose size is the target's choice.
    function forward(Request calldata request, bytes memory payload) private returns (bool success) {
        (address to, uint256 amount, uint256 limit) = (request.to, request.value, request.gas);
        assembly {
            success := call(limit, to, amount, add(payload, 32), mload(payload), 0, 0)
        }
    }

    // A write costs 100, 2,900 or 20,000 gas by the slot's history, which the target can change. Marking both slots
    // pays that while the meter still runs, and leaves the last two writes at 100 each.
    function settle(Request calldata request, Meter memory meter, uint256 held) private returns (uint256 fee) {
        balanceOf[request.signer] += MARK;
        balanceOf[msg.sender] += MARK;
        fee = request.price * cost(meter, UNMETERED);
        balanceOf[request.signer] -= MARK + fee - held;
        balanceOf[msg.sender] -= MARK - fee;
    }

    // The transaction's true cost if it spends `more` gas from here on. EIP-7623 sets a floor of 10 gas a token.
    function cost(Meter memory meter, uint256 more) private view returns (uint256) {
        uint256 standard = 4 * meter.tokens + meter.start - gasleft() + more;
        uint256 floor = 10 * meter.tokens;
        return 21_000 + (standard > floor ? standard : floor);
    }

    // Counts a word at a time. Calldata reads as zero past its end.
    function countTokens() private pure returns (uint256) {
        uint256 nonzero;
        unchecked {
            for (uint256 i; i < msg.data.length; i += 32) {
                uint256 word;
                assembly {
                    word := calldataload(i)
                }
                // Each byte becomes 1 unless it is zero; the product then sums them in the top byte.
                uint256 flags = ((((word & SEVEN_BITS) + SEVEN_BITS) | word) >> 7) & LOW_BITS;
                nonzero += (flags * LOW_BITS) >> 248;
            }
        }
        return msg.data.length + 3 * nonzero;
    }
}
