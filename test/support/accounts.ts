import { randomInt, randomUUID } from "node:crypto";
import { TOTP } from "otpauth";
import { PASSWORD } from "./api";

export const newName = () => `u${randomUUID().replaceAll("-", "").slice(0, 12)}`;
export const newMobile = () => `0917${randomInt(1_000_000, 9_999_999)}`;
export const e164 = (mobile) => `+63${mobile.slice(1)}`;

export const registration = (fields = {}) => ({
  username: newName(),
  password: PASSWORD,
  confirmPassword: PASSWORD,
  birthday: "1990-05-17",
  acceptTerms: true,
  ...fields,
});

/** Registers over plain HTTP, and returns the new member with a way to call as them. */
export async function registered(server, fields) {
  const body = registration(fields);
  const { token, member } = await server.must(server.send("PUT", "/wps/member/register", { body }));
  return { ...body, ...server.signedIn({ id: member.id, username: body.username, token }) };
}

/** The newest letter in the sandbox outbox for a number or an address. */
export async function lastLetter(server, to) {
  const letters = await server.must(server.ops("GET", "/sandbox/outbox"));
  return letters.find((letter) => letter.to === to);
}

/** Gives a member a number or an address with its code, as the security centre does. */
export async function prove(server, member, kind, value, confirmation = {}) {
  const path = "/wps/v2/member/contacts";
  await server.must(member.call("POST", `${path}/code`, { kind, value }));
  const { code } = await lastLetter(server, kind === "mobile" ? e164(value) : value);
  const currentPassword = member.paymentPassword ?? PASSWORD;
  const body = { kind, value, verificationCode: code, currentPassword, ...confirmation };
  return member.call("PUT", path, body);
}

/** Registers, and proves the `mobileNum` and `email` that were typed. */
export async function proved(server, fields) {
  const member = await registered(server, fields);
  if (member.mobileNum) await server.must(prove(server, member, "mobile", member.mobileNum));
  if (member.email) await server.must(prove(server, member, "email", member.email));
  return member;
}

/** Sets up an authenticator. `code()` gives the app's code, as if none had been used lately. */
export async function addAuthenticator(server, member) {
  const path = "/wps/v2/member/authenticator";
  const app = new TOTP({ secret: (await server.must(member.call("POST", path))).secret });
  const currentPassword = member.paymentPassword ?? PASSWORD;
  const { recoveryCodes } = await server.must(
    member.call("PUT", path, { verificationCode: app.generate(), currentPassword }),
  );
  async function code() {
    await server.query(`update members set totp_step = 0 where id = '${member.id}'`);
    return app.generate();
  }
  return { recoveryCodes, code };
}

/** Calls as one browser would: it keeps its cookies, and may come by a proxy from `address`. */
export function browserAt(server, address) {
  const cookies = new Map();
  return Object.assign(
    async (method, path, body) => {
      const response = await fetch(server.url + path, {
        method,
        body: JSON.stringify(body),
        headers: {
          ...(body && { "content-type": "application/json" }),
          ...(address && { "x-forwarded-for": address }),
          cookie: [...cookies.values()].map((line) => line.split(";")[0]).join("; "),
        },
      });
      for (const line of response.headers.getSetCookie()) cookies.set(line.split("=")[0], line);
      return { status: response.status, ...(await response.json()) };
    },
    { cookies },
  );
}
