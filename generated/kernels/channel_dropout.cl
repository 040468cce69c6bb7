// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 3)
#ifndef OG_RANDOM_BITS_LONG
#define OG_RANDOM_BITS_LONG
long og_random_bits_long(long seed, long counter) {
    ulong z = as_ulong(seed); z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9UL; z = (z ^ (z >> 27)) * 0x94D049BB133111EBUL; z ^= z >> 31;
    z += (as_ulong(counter) + 1UL) * 0x9E3779B97F4A7C15UL; z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9UL; z = (z ^ (z >> 27)) * 0x94D049BB133111EBUL; z ^= z >> 31;
    return as_long(z >> 1);
}
#endif
__kernel __attribute__((vec_type_hint(float4))) void portable_d0985365f632144d848208ee(
    int n1,
    long s0,
    long n5,
    float s1,
    __global uchar* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long v4 = og_random_bits_long(s0, (long)i3);
    int v6 = (int)((long)((ulong)v4 / (ulong)n5));
    float v7 = (float)v6;
    float v8 = v7 * 5.9604645e-08f;
    int v9 = v8 >= s1;
    int v10 = (int)(long)v9;
    uchar v11 = (uchar)v10;
    a0[i3] = v11;
}

// Check 1, forward (x: float32, rank 3)
__kernel __attribute__((vec_type_hint(float4))) void portable_778b74de855f02e50ae7fa5c(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a1,
    int n8,
    __global const uchar* restrict a2,
    float s0,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = v5 * n8 + v7;
    float v10 = a1[v9];
    int v11 = (int)(a2[v5]) != 0;
    float v12 = 1.0f - s0;
    float v13 = 1.0f / v12;
    float v14 = v11 ? v13 : 0.0f;
    float v15 = v10 * v14;
    a0[v9] = v15;
}
