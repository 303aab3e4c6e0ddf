// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

contract PaymentChannel {
    bytes32 private constant DOMAIN_TYPE = keccak256(
        "EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)"
    );
    bytes32 private constant VOUCHER_TYPE = keccak256("Voucher(uint256 total)");
    uint256 private constant MAX_S =
        0x7FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF5D576E7357A4501DDFE92F46681B20A0;

    address private immutable sender = msg.sender;
    address private immutable signer;
    address private immutable recipient;

    uint256 public deposited;
    uint256 public paid;
    uint256 public expiry;
    bool private closed;

    event Claimed(uint256 total, uint256 amount);
    event Closed(uint256 total);
    event Deposited(uint256 amount);
    event Extended(uint256 newExpiry);
    event Refunded(uint256 amount);

    modifier only(address party) {
        require(msg.sender == party, "wrong caller");
        _;
    }

    modifier whileOpen() {
        require(isOpen(), "not open");
        _;
    }

    constructor(address signer_, address recipient_, uint256 expiry_) payable {
        require(signer_ != address(0) && recipient_ != address(0), "zero address");
        require(expiry_ > block.timestamp, "expiry not in the future");
        signer = signer_;
        recipient = recipient_;
        expiry = expiry_;
        deposited = msg.value;
    }

    function claim(uint256 total, bytes calldata signature) external only(recipient) whileOpen {
        redeem(total, signature);
    }

    function close(uint256 total, bytes calldata signature) external only(recipient) whileOpen {
        closed = true;
        emit Closed(total);
        if (total != paid) redeem(total, signature);
    }

    function deposit() external payable only(sender) whileOpen {
        require(msg.value != 0, "no value");
        deposited += msg.value;
        emit Deposited(msg.value);
    }

    function extend(uint256 newExpiry) external only(sender) whileOpen {
        require(newExpiry > expiry, "not later");
        expiry = newExpiry;
        emit Extended(newExpiry);
    }

    function refund() external only(sender) {
        require(!isOpen(), "still open");
        uint256 amount = address(this).balance;
        require(amount != 0, "nothing to refund");
        emit Refunded(amount);
        (bool ok, ) = sender.call{value: amount}("");
        require(ok, "refund refused");
    }

    function redeem(uint256 total, bytes calldata signature) private {
        require(total > paid && total <= deposited, "total out of range");
        require(recover(total, signature) == signer, "wrong signer");
        uint256 amount = total - paid;
        paid = total;
        emit Claimed(total, amount);
        (bool ok, ) = recipient.call{value: amount}("");
        require(ok, "payment refused");
    }

    function isOpen() private view returns (bool) {
        return !closed && block.timestamp < expiry;
    }

    // A v other than 27 or 28 recovers to zero, which is never the signer.
    function recover(uint256 total, bytes calldata signature) private view returns (address) {
        require(signature.length == 65, "wrong length");
        (bytes32 r, bytes32 s) = abi.decode(signature, (bytes32, bytes32));
        require(uint256(s) <= MAX_S, "high s");
        return ecrecover(digest(total), uint8(signature[64]), r, s);
    }

    function digest(uint256 total) private view returns (bytes32) {
        bytes32 domain = keccak256(
            abi.encode(
                DOMAIN_TYPE,
                keccak256("PaymentChannel"),
                keccak256("1"),
                block.chainid,
                address(this)
            )
        );
        bytes32 voucher = keccak256(abi.encode(VOUCHER_TYPE, total));
        return keccak256(abi.encodePacked("\x19\x01", domain, voucher));
    }
}
