import { hash, verify } from '@node-rs/argon2';

// The library's defaults are argon2id with 19 MiB and two passes. Keyboards compose letters differently, hence NFC.

export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFC'));
}

export async function isRightPassword(password: string, passwordHash: string | undefined): Promise<boolean> {
  return passwordHash !== undefined && verify(passwordHash, password.normalize('NFC'));
}
