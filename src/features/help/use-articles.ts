import { useLanguage } from "../../hooks/use-language";
import { type Query, useQuery } from "../../hooks/use-query";
import { getHelp, type HelpArticle } from "../../protocol/calls/system";

export function useArticles(): Query<{ articles: HelpArticle[] }> {
  return useQuery(getHelp, { lang: useLanguage().language }, { keepPrevious: true });
}
