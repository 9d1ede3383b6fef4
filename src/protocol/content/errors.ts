export const CONTENT_ERRORS = {
  not_an_image: [400, "The file is not a whole PNG or JPEG image."],
  upload_not_found: [404, "There is no such upload."],
  announcement_not_found: [404, "There is no such announcement."],
  too_many_uploads: [409, "At most 12 uploads can wait to be used. Try again in an hour."],
  too_many_announcements: [409, "At most 200 announcements can be up at once."],
  image_too_large: [413, "An image can be at most 5 MB."],
} as const;
