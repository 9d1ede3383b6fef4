import { type LucideIcon, Phone, Send, ThumbsUp } from "lucide-react";
import { useStatus } from "../../hooks/data/use-stores";

const NETWORKS = [
  { resource: "facebook", name: "Facebook", icon: ThumbsUp },
  { resource: "whatsapp", name: "WhatsApp", icon: Phone },
  { resource: "telegram", name: "Telegram", icon: Send },
] as const;

/** The networks on which the operator has a page. */
export function useSocialLinks(): { name: string; icon: LucideIcon; href: string }[] {
  const { resources } = useStatus().info;
  return NETWORKS.flatMap(({ resource, name, icon }) => {
    const href = resources[resource];
    return href === undefined ? [] : [{ name, icon, href }];
  });
}
