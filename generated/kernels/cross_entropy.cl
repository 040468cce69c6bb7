// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (logits: float32, rank 2, labels: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_a81c09905f982d950a24cffc(
    int n1,
    int n6,
    __global const float* restrict a2,
    int n7,
    int n12,
    int n13,
    __global float* restrict a0,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = ((float)-INFINITY);
    for (int i5 = 0; i5 < n6; i5 += 1) {
        int v8 = i3 * n7 + i5;
        float v9 = a2[v8];
        acc4 = ((acc4 > v9) | (acc4 != acc4)) ? acc4 : v9;
    }
    float acc10 = 0.0f;
    for (int i11 = 0; i11 < n12; i11 += 1) {
        int v14 = i3 * n13 + i11;
        float v15 = a2[v14];
        float v16 = v15 - acc4;
        float v17 = exp(v16);
        acc10 = acc10 + v17;
    }
    float v18 = log(acc10);
    a0[i3] = acc4;
    a1[i3] = v18;
}

// Check 1, forward (logits: float32, rank 2, labels: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_5191de0e3cc0c64fd68d187c(
    int n1,
    __global const long* restrict a0,
    __global long* restrict faults,
    long n5,
    long n8,
    long n12
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long v4 = a0[i3];
    int v6 = v4 == n5;
    int v7 = v4 >= 0L;
    int v9 = v4 < n8;
    int v10 = v7 & v9;
    int v11 = v6 | v10;
    if (!v11) { faults[0] = n12; faults[1] = v4; }
}

// Check 1, forward (logits: float32, rank 2, labels: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_df8371958fa6214835f78f6e(
    int n6,
    __global const long* restrict a2,
    long n8,
    __global const float* restrict a3,
    __global const float* restrict a4,
    long n12,
    long n15,
    __global const float* restrict a5,
    __global float* restrict a0,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= 1) return;
    const int i2 = group * (int)get_local_size(0) + item;
    float acc3 = 0.0f;
    float acc4 = 0.0f;
    for (int i5 = 0; i5 < n6; i5 += 1) {
        long v7 = a2[i5];
        int v9 = v7 == n8;
        float v10 = v9 ? 0.0f : 1.0f;
        acc3 = acc3 + v10;
        float v11 = a3[i5];
        long v13 = (long)i5 * n12 + v7;
        int v14 = v7 >= 0L;
        int v16 = v7 < n15;
        int v17 = v14 & v16;
        float v18 = v17 ? a4[v13] : (float)0;
        float v19 = a5[i5];
        float v20 = v18 - v19;
        float v21 = v11 - v20;
        float v22 = v9 ? 0.0f : v21;
        acc4 = acc4 + v22;
    }
    float v23 = acc4 / acc3;
    a0[0] = acc3;
    a1[0] = v23;
}

// Check 1, backward (logits: float32, rank 2, labels: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_eaf91d535fb0c09fd801240b(
    int n1,
    int n4,
    int n6,
    __global const long* restrict a1,
    long n9,
    __global const float* restrict a2,
    __global const float* restrict a3,
    __global const float* restrict a4,
    int n14,
    __global const float* restrict a5,
    __global const float* restrict a6,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    long v8 = a1[v5];
    int v10 = v8 == n9;
    float v11 = a2[0];
    float v12 = a3[0];
    float v13 = v11 / v12;
    int v15 = v5 * n14 + v7;
    float v16 = a4[v15];
    float v17 = a5[v5];
    float v18 = v16 - v17;
    float v19 = a6[v5];
    float v20 = v18 - v19;
    float v21 = exp(v20);
    int v22 = (long)v7 == v8;
    float v23 = v22 ? 1.0f : 0.0f;
    float v24 = v21 - v23;
    float v25 = v13 * v24;
    float v26 = v10 ? 0.0f : v25;
    a0[v15] = v26;
}

// Check 2, forward (logits: float32, rank 3, labels: int64, rank 2, weight: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_6edb1f94b1a5291cec5f957f(
    int n1,
    int n4,
    int n6,
    int n10,
    __global const float* restrict a3,
    int n11,
    int n12,
    int n17,
    int n18,
    int n19,
    int n27,
    __global const float* restrict a5,
    int n29,
    int n30,
    __global const long* restrict a4,
    int n35,
    float s0,
    float n39,
    long n43,
    long n49,
    long n50,
    __global float* restrict a0,
    __global float* restrict a1,
    __global float* restrict a2
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    float acc8 = ((float)-INFINITY);
    for (int i9 = 0; i9 < n10; i9 += 1) {
        int v13 = v5 * n11 + i9 * n12 + v7;
        float v14 = a3[v13];
        acc8 = ((acc8 > v14) | (acc8 != acc8)) ? acc8 : v14;
    }
    float acc15 = 0.0f;
    for (int i16 = 0; i16 < n17; i16 += 1) {
        int v20 = v5 * n18 + i16 * n19 + v7;
        float v21 = a3[v20];
        float v22 = v21 - acc8;
        float v23 = exp(v22);
        acc15 = acc15 + v23;
    }
    float acc24 = 0.0f;
    float v25 = log(acc15);
    for (int i26 = 0; i26 < n27; i26 += 1) {
        float v28 = a5[i26];
        int v31 = v5 * n29 + i26 * n30 + v7;
        float v32 = a3[v31];
        float v33 = v32 - acc8;
        float v34 = v25 - v33;
        acc24 = v28 * v34 + acc24;
    }
    int v36 = v5 * n35 + v7;
    long v37 = a4[v36];
    int v38 = v37 == 1L;
    float v40 = acc24 / n39;
    float v41 = 1.0f - s0;
    int v42 = v37 >= 0L;
    int v44 = v37 < n43;
    int v45 = v42 & v44;
    float v46 = v45 ? a5[v37] : (float)0;
    float v47 = v45 ? v46 : 1.0f;
    float v48 = v41 * v47;
    long v51 = (long)v5 * n49 + v37 * n50 + (long)v7;
    float v52 = v45 ? a3[v51] : (float)0;
    float v53 = v52 - acc8;
    float v54 = v25 - v53;
    float v55 = v48 * v54;
    float v56 = s0 * v40 + v55;
    float v57 = v38 ? 0.0f : v56;
    a0[v36] = acc8;
    a1[v36] = v25;
    a2[v36] = v57;
}

// Check 2, forward (logits: float32, rank 3, labels: int64, rank 2, weight: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_b813347ff16ba7832d083bfb(
    int n1,
    __global const long* restrict a0,
    __global long* restrict faults,
    long n7,
    long n11
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    long v4 = a0[i3];
    int v5 = v4 == 1L;
    int v6 = v4 >= 0L;
    int v8 = v4 < n7;
    int v9 = v6 & v8;
    int v10 = v5 | v9;
    if (!v10) { faults[0] = n11; faults[1] = v4; }
}

// Check 2, forward (logits: float32, rank 3, labels: int64, rank 2, weight: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_3fe8bf7a0ad5f59edd7a560e(
    int n6,
    __global const long* restrict a2,
    long n10,
    __global const float* restrict a3,
    __global const float* restrict a4,
    __global float* restrict a0,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= 1) return;
    const int i2 = group * (int)get_local_size(0) + item;
    float acc3 = 0.0f;
    float acc4 = 0.0f;
    for (int i5 = 0; i5 < n6; i5 += 1) {
        long v7 = a2[i5];
        int v8 = v7 == 1L;
        int v9 = v7 >= 0L;
        int v11 = v7 < n10;
        int v12 = v9 & v11;
        float v13 = v12 ? a3[v7] : (float)0;
        float v14 = v12 ? v13 : 1.0f;
        float v15 = v8 ? 0.0f : v14;
        acc3 = acc3 + v15;
        float v16 = a4[i5];
        acc4 = acc4 + v16;
    }
    float v17 = acc4 / acc3;
    a0[0] = acc3;
    a1[0] = v17;
}

// Check 2, backward (logits: float32, rank 3, labels: int64, rank 2, weight: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_9d71df421ac5d75a6e8f0fbf(
    int n5,
    __global const float* restrict a8,
    __global const float* restrict a3,
    __global const float* restrict a4,
    float s0,
    float n11,
    float n14,
    int n17,
    int n19,
    int n22,
    __global const long* restrict a2,
    int n23,
    __global const float* restrict a5,
    int n27,
    int n28,
    __global const float* restrict a6,
    __global const float* restrict a7,
    long n37,
    __global float* restrict a0,
    __global const float* restrict a9,
    __global float* restrict a1
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= 1) return;
    const int i2 = group * (int)get_local_size(0) + item;
    float acc3 = 0.0f;
    for (int i4 = 0; i4 < n5; i4 += 1) {
        float v6 = a8[i4];
        acc3 = acc3 + v6;
    }
    float v7 = a3[0];
    float v8 = a4[0];
    float v9 = v7 / v8;
    float v10 = 1.0f - s0;
    float v12 = acc3 / n11;
    float v13 = s0 * v12;
    float v15 = s0 / n14;
    for (int i16 = 0; i16 < n17; i16++) {
        for (int i18 = 0; i18 < n19; i18++) {
            float v20 = a8[i18];
            for (int i21 = 0; i21 < n22; i21++) {
                int v24 = i16 * n23 + i21;
                long v25 = a2[v24];
                int v26 = v25 == 1L;
                int v29 = i16 * n27 + i18 * n28 + i21;
                float v30 = a5[v29];
                float v31 = a6[v24];
                float v32 = v30 - v31;
                float v33 = a7[v24];
                float v34 = v32 - v33;
                float v35 = exp(v34);
                int v36 = v25 >= 0L;
                int v38 = v25 < n37;
                int v39 = v36 & v38;
                float v40 = v39 ? a8[v25] : (float)0;
                float v41 = v39 ? v40 : 1.0f;
                float v42 = v10 * v41 + v13;
                float v43 = v35 * v42;
                int v44 = (long)i18 == v25;
                float v45 = v44 ? v10 : 0.0f;
                float v46 = v45 + v15;
                float v47 = v20 * v46;
                float v48 = v43 - v47;
                float v49 = v9 * v48;
                float v50 = v26 ? 0.0f : v49;
                a0[v29] = v50;
            }
        }
    }
    float v51 = a9[0];
    float v52 = v51 / v8;
    float v53 = -v52;
    float v54 = v7 * v53;
    a1[0] = v54;
}

// Check 2, backward (logits: float32, rank 3, labels: int64, rank 2, weight: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_1ed58bc23f3183a203c64a38(
    int n1,
    __global const float* restrict a2,
    __global const float* restrict a3,
    __global const float* restrict a4,
    float s0,
    int n11,
    int n13,
    __global const long* restrict a1,
    int n14,
    __global const float* restrict a5,
    __global const float* restrict a6,
    long n20,
    long n21,
    long n24,
    __global const float* restrict a7,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    float v5 = a2[0];
    float v6 = a3[0];
    float v7 = a4[0];
    float v8 = v6 / v7;
    float v9 = 1.0f - s0;
    for (int i10 = 0; i10 < n11; i10 += 1) {
        for (int i12 = 0; i12 < n13; i12 += 1) {
            int v15 = i10 * n14 + i12;
            long v16 = a1[v15];
            int v17 = v16 == (long)i3;
            int v18 = v16 != 1L;
            float v19 = a5[v15];
            long v22 = (long)i10 * n20 + v16 * n21 + (long)i12;
            int v23 = v16 >= 0L;
            int v25 = v16 < n24;
            int v26 = v23 & v25;
            float v27 = v26 ? a6[v22] : (float)0;
            float v28 = a7[v15];
            float v29 = v27 - v28;
            float v30 = v19 - v29;
            float v31 = v8 * v30;
            float v32 = v31 * v9 + v5;
            float v33 = v18 ? v32 : 0.0f;
            float v34 = v17 ? v33 : 0.0f;
            acc4 = acc4 + v34;
        }
    }
    a0[i3] = acc4;
}

// Check 2, backward (logits: float32, rank 3, labels: int64, rank 2, weight: float32, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_40e107c3a3e459c89d3d18f5(
    int n1,
    __global const float* restrict a3,
    __global const float* restrict a4,
    float s0,
    float n9,
    int n12,
    int n14,
    __global const long* restrict a2,
    int n15,
    __global const float* restrict a5,
    __global const float* restrict a6,
    int n20,
    int n21,
    __global const float* restrict a7,
    __global const float* restrict a1,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = 0.0f;
    float v5 = a3[0];
    float v6 = a4[0];
    float v7 = v5 / v6;
    float v8 = v7 * s0;
    float v10 = v8 / n9;
    for (int i11 = 0; i11 < n12; i11 += 1) {
        for (int i13 = 0; i13 < n14; i13 += 1) {
            int v16 = i11 * n15 + i13;
            long v17 = a2[v16];
            int v18 = v17 != 1L;
            float v19 = a5[v16];
            int v22 = i11 * n20 + i3 * n21 + i13;
            float v23 = a6[v22];
            float v24 = a7[v16];
            float v25 = v23 - v24;
            float v26 = v19 - v25;
            float v27 = v10 * v26;
            float v28 = v18 ? v27 : 0.0f;
            acc4 = acc4 + v28;
        }
    }
    float v29 = a1[i3];
    float v30 = v29 + acc4;
    a0[i3] = v30;
}

// Check 3, forward (logits: float32, rank 2, labels: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_65a57a6ca447fdb4fc5fb350(
    int n1,
    int n6,
    __global const float* restrict a3,
    int n7,
    int n12,
    int n13,
    __global const long* restrict a4,
    long n20,
    long n22,
    long n25,
    __global float* restrict a0,
    __global float* restrict a1,
    __global float* restrict a2
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float acc4 = ((float)-INFINITY);
    for (int i5 = 0; i5 < n6; i5 += 1) {
        int v8 = i3 * n7 + i5;
        float v9 = a3[v8];
        acc4 = ((acc4 > v9) | (acc4 != acc4)) ? acc4 : v9;
    }
    float acc10 = 0.0f;
    for (int i11 = 0; i11 < n12; i11 += 1) {
        int v14 = i3 * n13 + i11;
        float v15 = a3[v14];
        float v16 = v15 - acc4;
        float v17 = exp(v16);
        acc10 = acc10 + v17;
    }
    float v18 = log(acc10);
    long v19 = a4[i3];
    int v21 = v19 == n20;
    long v23 = (long)i3 * n22 + v19;
    int v24 = v19 >= 0L;
    int v26 = v19 < n25;
    int v27 = v24 & v26;
    float v28 = v27 ? a3[v23] : (float)0;
    float v29 = v28 - acc4;
    float v30 = v18 - v29;
    float v31 = v21 ? 0.0f : v30;
    a0[i3] = acc4;
    a1[i3] = v18;
    a2[i3] = v31;
}

// Check 3, backward (logits: float32, rank 2, labels: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_c4f18e6f2a5d0e583f58a8f5(
    int n1,
    int n4,
    int n6,
    __global const long* restrict a1,
    long n9,
    __global const float* restrict a2,
    __global const float* restrict a3,
    int n12,
    __global const float* restrict a4,
    __global const float* restrict a5,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    long v8 = a1[v5];
    int v10 = v8 == n9;
    float v11 = a2[v5];
    int v13 = v5 * n12 + v7;
    float v14 = a3[v13];
    float v15 = a4[v5];
    float v16 = v14 - v15;
    float v17 = a5[v5];
    float v18 = v16 - v17;
    float v19 = exp(v18);
    int v20 = (long)v7 == v8;
    float v21 = v20 ? 1.0f : 0.0f;
    float v22 = v19 - v21;
    float v23 = v11 * v22;
    float v24 = v10 ? 0.0f : v23;
    a0[v13] = v24;
}

// Check 4, forward (logits: float32, rank 2, labels: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_50e283868e3e643d565788d0(
    int n5,
    __global const long* restrict a1,
    long n7,
    __global const float* restrict a2,
    __global const float* restrict a3,
    long n10,
    long n13,
    __global const float* restrict a4,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= 1) return;
    const int i2 = group * (int)get_local_size(0) + item;
    float acc3 = 0.0f;
    for (int i4 = 0; i4 < n5; i4 += 1) {
        long v6 = a1[i4];
        int v8 = v6 == n7;
        float v9 = a2[i4];
        long v11 = (long)i4 * n10 + v6;
        int v12 = v6 >= 0L;
        int v14 = v6 < n13;
        int v15 = v12 & v14;
        float v16 = v15 ? a3[v11] : (float)0;
        float v17 = a4[i4];
        float v18 = v16 - v17;
        float v19 = v9 - v18;
        float v20 = v8 ? 0.0f : v19;
        acc3 = acc3 + v20;
    }
    a0[0] = acc3;
}

// Check 4, backward (logits: float32, rank 2, labels: int64, rank 1)
__kernel __attribute__((vec_type_hint(float4))) void portable_6304d4eed4044a16e7ef724c(
    int n1,
    int n4,
    int n6,
    __global const long* restrict a1,
    long n9,
    __global const float* restrict a2,
    __global const float* restrict a3,
    int n12,
    __global const float* restrict a4,
    __global const float* restrict a5,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    int v5 = (int)((uint)i3 / (uint)n4);
    int v7 = (int)((uint)i3 % (uint)n6);
    long v8 = a1[v5];
    int v10 = v8 == n9;
    float v11 = a2[0];
    int v13 = v5 * n12 + v7;
    float v14 = a3[v13];
    float v15 = a4[v5];
    float v16 = v14 - v15;
    float v17 = a5[v5];
    float v18 = v16 - v17;
    float v19 = exp(v18);
    int v20 = (long)v7 == v8;
    float v21 = v20 ? 1.0f : 0.0f;
    float v22 = v19 - v21;
    float v23 = v11 * v22;
    float v24 = v10 ? 0.0f : v23;
    a0[v13] = v24;
}
