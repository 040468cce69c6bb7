// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (weights: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_bfe3c792b3527cbfff50b058(
    int n1,
    int n7,
    int n9,
    __global const float* restrict a1,
    int n12,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    for (int i6 = 0; i6 < n7; i6 += 64) {
        float acc8 = 0.0f;
        for (int step = i6; step < min(i6 + 64, n9); step += 1) {
            const int i11 = step;
            int v13 = i3 * n12 + i11;
            float v14 = a1[v13];
            acc8 = acc8 + v14;
            float acc15 = acc4;
            acc15 = acc15 + acc8;
            a0[v13] = acc15;
        }
        acc4 = acc4 + acc8;
    }
}

// Check 1, forward (weights: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_89fcddf4d677029177588c0f(
    int n5,
    __global const float* restrict a1,
    __global uchar* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= 1) return;
    const int i2 = group * (int)get_local_size(0) + item;
    int acc3 = 1;
    for (int i4 = 0; i4 < n5; i4 += 1) {
        float v6 = a1[i4];
        int v7 = 0.0f <= v6;
        int v8 = v6 < ((float)INFINITY);
        int v9 = v7 & v8;
        acc3 = acc3 & v9;
    }
    int v10 = (int)(long)acc3;
    uchar v11 = (uchar)v10;
    a0[0] = v11;
}

// Check 1, forward (weights: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_2c9546ee58a046aef9615298(
    __global long* restrict faults,
    __global const uchar* restrict a0,
    long n4
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= 1) return;
    const int i2 = group * (int)get_local_size(0) + item;
    int v3 = (int)(a0[0]) != 0;
    if (!v3) { faults[0] = n4; faults[1] = 0L; }
}

// Check 1, forward (weights: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_c42ae89a8cccedb31da7b906(
    int n5,
    __global const float* restrict a0,
    int n6,
    int n7,
    __global long* restrict faults,
    long n11
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= 1) return;
    const int i2 = group * (int)get_local_size(0) + item;
    int acc3 = 1;
    for (int i4 = 0; i4 < n5; i4 += 1) {
        int v8 = i4 * n6 + n7;
        float v9 = a0[v8];
        int v10 = v9 != 0.0f;
        acc3 = acc3 & v10;
    }
    if (!acc3) { faults[0] = n11; faults[1] = 0L; }
}

// Check 1, forward (weights: float32, rank 2)
#ifndef OG_RANDOM_BITS_LONG
#define OG_RANDOM_BITS_LONG
long og_random_bits_long(long seed, long counter) {
    ulong z = as_ulong(seed); z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9UL; z = (z ^ (z >> 27)) * 0x94D049BB133111EBUL; z ^= z >> 31;
    z += (as_ulong(counter) + 1UL) * 0x9E3779B97F4A7C15UL; z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9UL; z = (z ^ (z >> 27)) * 0x94D049BB133111EBUL; z ^= z >> 31;
    return as_long(z >> 1);
}
#endif
__kernel __attribute__((vec_type_hint(float4))) void portable_e2c857e981094ac0f25238d9(
    int n1,
    int n4,
    int n6,
    long s0,
    int n8,
    long n11,
    __global const float* restrict a1,
    int n15,
    int n16,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    int v9 = v5 * n8 + v7;
    long v10 = og_random_bits_long(s0, (long)v9);
    int v12 = (int)((long)((ulong)v10 / (ulong)n11));
    float v13 = (float)v12;
    float v14 = v13 * 5.9604645e-08f;
    int v17 = v5 * n15 + n16;
    float v18 = a1[v17];
    float v19 = v14 * v18;
    a0[v9] = v19;
}

// Check 1, forward (weights: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_bdf8d7398a41219a4df30968(
    int n1,
    int n4,
    int n6,
    __global const float* restrict a3,
    int n9,
    __global const float* restrict a2,
    int n12,
    int n13,
    int n17,
    __global const float* restrict a1,
    int n18,
    int n27,
    __global long* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    long acc8 = 9223372036854775807L;
    int v10 = v5 * n9 + v7;
    float v11 = a3[v10];
    int v14 = v5 * n12 + n13;
    float v15 = a2[v14];
    for (int i16 = 0; i16 < n17; i16 += 1) {
        int v19 = v5 * n18 + i16;
        float v20 = a1[v19];
        int v21 = v20 > 0.0f;
        float v22 = a2[v19];
        int v23 = v22 > v11;
        int v24 = v22 >= v15;
        int v25 = v23 | v24;
        int v26 = v21 & v25;
        int v28 = v26 ? i16 : n27;
        acc8 = min(acc8, (long)v28);
    }
    a0[v10] = acc8;
}
